from palazzo_app.pages.base import Page


class DiariesPage(Page):
    pass
