from palazzo_app.pages.base import Page


class BackupsPage(Page):
    pass
