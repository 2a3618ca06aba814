"""How to get an export out of everything that Palazzo reads."""

from PySide6.QtWidgets import QWidget

from palazzo_app.widgets.export_steps import ExportGuide, ExportSteps
from palazzo_app.widgets.inputs import DropDown


class GuideCard(ExportSteps):
    """The export steps of every service, chosen from a list because there are too many for tabs."""

    def chooser(self) -> QWidget:
        guides = [*self.main_guides(), *self._assistants(), *self._messengers(), *self._programs(), *self._others()]
        self.services = DropDown(self.tr("Service"))
        self.services.addItems([guide.service for guide in guides])
        self.services.currentIndexChanged.connect(lambda index: self.show_guide(guides[index]))
        return self.services

    def _assistants(self) -> list[ExportGuide]:
        drop = self.tr("Download the file, and drop it on this window.")
        gemini = (
            self.tr(
                "In Google Takeout, choose Deselect all, then tick My Activity. “Gemini” itself has no conversations."
            ),
            self.tr("Under “All activity data included”, keep only Gemini Apps, and create the export."),
            drop,
        )
        copilot = (
            self.tr("On your Microsoft account’s Privacy page, open Copilot."),
            self.tr("Choose to export all activity history."),
            drop,
        )
        deepseek = self.tr("On DeepSeek’s website, open Settings, then Data, and choose Export."), drop
        grok = (
            self.tr("On grok.com, open Settings, then Data controls, and download your account data."),
            self.tr("Wait for the email with your link."),
            drop,
        )
        qwen = self.tr("On Qwen’s website, open Settings, then Chats, and choose Export Chats."), drop
        open_webui = self.tr("In Open WebUI, open Settings, then Data Controls, and choose Export Chats."), drop
        return [
            ExportGuide("Gemini", gemini, "https://takeout.google.com", "Google Takeout"),
            ExportGuide(
                "Microsoft Copilot", copilot, "https://account.microsoft.com/privacy", self.tr("the Privacy page")
            ),
            ExportGuide("DeepSeek", deepseek, "https://chat.deepseek.com"),
            ExportGuide("Grok", grok, "https://grok.com"),
            ExportGuide("Qwen", qwen, "https://chat.qwen.ai"),
            ExportGuide("Open WebUI", open_webui),
        ]

    def _messengers(self) -> list[ExportGuide]:
        whatsapp = (
            self.tr("On your phone, open the chat, then its menu or name, and choose Export chat."),
            self.tr("Include media to keep pictures, or leave it out to reach further back. You can import both."),
            self.tr("Send the file to this computer, and drop it on this window, with the name that it came with."),
        )
        telegram = (
            self.tr("In Telegram Desktop, open a chat’s menu and choose Export chat history."),
            self.tr("Change the format from HTML to “Machine-readable JSON”."),
            self.tr("Drop the export’s folder on this window. An export of your whole account works too."),
        )
        slack = (
            self.tr("Ask an owner or admin of the workspace to export its data, in the workspace’s settings."),
            self.tr("Drop the zip on this window."),
        )
        discord = (
            self.tr("Export your channels with DiscordChatExporter, a separate program, with JSON as the format."),
            self.tr("Drop the files on this window. Palazzo does not read Discord’s own data package."),
        )
        meta = (
            self.tr("In Meta’s Accounts Centre, open Your information and permissions, and export your information."),
            self.tr("Choose Messages, all time, and JSON as the format."),
            self.tr("Drop the zip on this window. If it comes in several parts, drop them together."),
        )
        named = {"WhatsApp": whatsapp, "Telegram": telegram, "Slack": slack, "Discord": discord}
        named |= {"Facebook Messenger": meta, "Instagram": meta}
        return [ExportGuide(name, steps) for name, steps in named.items()]

    def _programs(self) -> list[ExportGuide]:
        folders = {
            "Claude Code": ".claude/projects",
            "Codex": ".codex/sessions",
            "Gemini CLI": ".gemini/tmp",
            "Cursor": ".cursor/projects",
            "LM Studio": ".lmstudio/conversations",
        }
        switch = self.tr("No export is needed. Open “Find automatically” above, and turn on {0}.")
        by_hand = self.tr("Or import it once: choose the folder {0} in your home folder.")
        return [ExportGuide(name, (switch.format(name), by_hand.format(path))) for name, path in folders.items()]

    def _others(self) -> list[ExportGuide]:
        documents = (
            self.tr("Drop text, Markdown, HTML, PDF or Word files on this window."),
            self.tr("When one changes, drop it again. The new text takes the place of the old."),
        )
        mempalace = (
            self.tr("Choose the folder .mempalace in your home folder. You may need to show hidden files."),
            self.tr("Palazzo copies what is in it, and changes nothing there."),
        )
        palazzo = (self.tr("Drop a .jsonl file that Palazzo exported on this window."),)
        return [
            ExportGuide(self.tr("Documents"), documents),
            ExportGuide("MemPalace", mempalace),
            ExportGuide("Palazzo", palazzo),
        ]
