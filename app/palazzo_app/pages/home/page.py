from palazzo_app.pages.base import Page


class HomePage(Page):
    pass
