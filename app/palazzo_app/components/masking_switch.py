"""The card with the switch that masks secrets in what assistants are given."""

from palazzo_app.components.live_views import LiveTab
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Label, card, column


class MaskingSwitch(LiveTab[bool]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        title = self.tr("Mask passwords, keys and card numbers")
        self.option = SettingSwitch(context.jobs, title, title, self.palace.masking.switch)
        self.option.settled.connect(self.load)
        limits = self.tr(
            "Your palace keeps them as written, and you always see them. Palazzo knows a secret by its shape or by the "
            "words around it, so it can miss one: keep what matters most in a private wing."
        )
        self.setLayout(
            column(card(Label(self.tr("Secrets"), "strong"), self.option, Label(limits, "muted", wrap=True)))
        )

    def read(self) -> bool:
        return self.palace.masking.is_on()

    def present(self, found: bool) -> None:
        on = self.tr("Assistants and language models are given •••• in their place.")
        self.option.detail.setText(on if found else self.tr("Off: assistants and language models can read them."))
        self.option.show_state(found)
