"""The boxes that describe a model. Each provider shows only those that it needs."""

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from palazzo.api.llm_feature import BUILT_IN, PROVIDERS, LlmChoice, suggested_model, usual_address
from palazzo.api.models import reranker_model
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, open_link, row
from palazzo_app.widgets.formatting import file_size

APP_PAGES = {"ollama": "https://ollama.com/download", "lm-studio": "https://lmstudio.ai/download"}


class ChoiceForm(QWidget):
    edited = Signal()

    def __init__(self, provider_label: str, first: str) -> None:
        """`first` is the provider to start with. The built-in model is offered only if it is that one."""
        super().__init__()
        self.provider = QComboBox()
        for key, (title, _) in self._providers().items():
            if key != BUILT_IN or first == BUILT_IN:
                self.provider.addItem(title, key)
        self.about = Label(look="small", wrap=True)
        self.address = QLineEdit()
        self.key = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.save_key, self.forget_key = Button(self.tr("Save")), Button(self.tr("Forget"))
        self.model = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.model.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list_models = Button(self.tr("List models"))
        self.pull = Button(self.tr("Download this model"), look="link")
        self.delete = Button(self.tr("Remove this model"), look="link")
        self.suggestion = suggested_model()
        suggested = self.tr("Best for this computer: {0} ({1})")
        advice = Label(suggested.format(self.suggestion.name, file_size(self.suggestion.size)), "small")
        self.pull_suggested = Button(self.tr("Download it"))
        self.web_link = Button("", lambda: open_link(QUrl(self.web_page())), "link")
        self.price_link = Button(
            self.tr("See its prices"), lambda: open_link(QUrl(self.choice().kind.price_page)), "link"
        )
        self._suggesting, self._linking = (
            column(advice, row(self.pull_suggested, STRETCH), spacing=4),
            row(self.web_link, self.price_link, STRETCH),
        )
        self._keys, self._models = row(self.key, self.save_key, self.forget_key), row(self.model, self.list_models)
        self._models.setStretchFactor(self.model, 1)
        self._managing = row(self.pull, self.delete, STRETCH)
        self._rows = QFormLayout(horizontalSpacing=16, verticalSpacing=10)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for title, control, field in (
            (provider_label, self.provider, column(self.provider, self.about, self._linking, spacing=6)),
            (self.tr("Address"), self.address, self.address),
            (self.tr("API key"), self.key, self._keys),
            (self.tr("Model"), self.model, self._models),
        ):
            control.setAccessibleName(title)
            self._rows.addRow(Label(title), field)
        self._rows.addRow(Label(), self._suggesting)
        self._rows.addRow(Label(), self._managing)
        if typed := self.model.lineEdit():
            typed.setAccessibleName(self.tr("Model"))
            typed.setPlaceholderText(self.tr("Choose one, or type its name"))
        self.setLayout(self._rows)
        for changed in (self.address.textChanged, self.key.textChanged, self.model.currentTextChanged):
            changed.connect(self.edited)
        self.show_choice(LlmChoice(first))

    def choice(self) -> LlmChoice:
        return LlmChoice(self.provider.currentData(), self.model.currentText().strip(), self.address.text().strip())

    def show_choice(self, choice: LlmChoice) -> None:
        self.provider.setCurrentIndex(self.provider.findData(choice.provider))
        self.about.setText(self._providers()[choice.provider][1])
        self.address.setText(choice.address)
        self.address.setPlaceholderText(usual_address(choice) or "http://127.0.0.1:8080/v1")
        self.key.clear()
        self.key.setPlaceholderText(self.tr("Paste your key") if choice.kind.is_cloud else self.tr("If it needs one"))
        self.model.clear()
        self.model.setEditText(choice.model)
        is_ollama, is_moved = choice.provider == "ollama", choice.address not in ("", choice.kind.address)
        self._rows.setRowVisible(self.address, choice.is_llm and (is_moved or not choice.kind.is_cloud))
        self._rows.setRowVisible(self._keys, choice.is_llm and not is_ollama)
        self._rows.setRowVisible(self._models, choice.is_llm)
        self._rows.setRowVisible(self._managing, is_ollama)
        self._rows.setRowVisible(self._suggesting, is_ollama)
        link = self.tr("Get a key from {0}") if choice.kind.is_cloud else self.tr("Get {0}")
        self.web_link.setText(link.format(choice.kind.brand))
        self.web_link.setVisible(bool(self.web_page()))
        self.price_link.setVisible(bool(choice.kind.price_page))
        self.edited.emit()

    def web_page(self) -> str:
        """Where to get the chosen provider's key, or its app."""
        choice = self.choice()
        return choice.kind.key_page or APP_PAGES.get(choice.provider, "")

    def show_models(self, names: list[str]) -> None:
        """List the models. The name in the box stays, even if it is not among them."""
        chosen = self.model.currentText()
        self.model.clear()
        self.model.addItems(names)
        self.model.setCurrentIndex(self.model.findText(chosen))
        self.model.setEditText(chosen)
        if self.suggestion.name in names:
            self._rows.setRowVisible(self._suggesting, False)

    def _providers(self) -> dict[str, tuple[str, str]]:
        built_in = self.tr(
            "For English. It sends nothing, and is downloaded once ({0} MB) unless it came with Palazzo."
        )
        cloud = self.tr(
            "Needs an API key, and is paid for by use, apart from any subscription: usually a few cents a "
            "time, or less. You are asked before any of your words are sent."
        )
        ollama = self.tr("A model in the Ollama app. Its cloud models leave this computer, so you are asked first.")
        return {
            BUILT_IN: (self.tr("Built in"), built_in.format(round(reranker_model().size / 10**6))),
            "ollama": ("Ollama", ollama),
            "lm-studio": (
                "LM Studio",
                self.tr("Start its server first. With LM Link on, it may pass requests to your other computers."),
            ),
            "openai-compatible": (
                self.tr("Another OpenAI-compatible server"),
                self.tr("If the address is not this computer, you are asked before any of your words are sent."),
            ),
        } | {key: (provider.title, cloud) for key, provider in PROVIDERS.items() if provider.is_cloud}
