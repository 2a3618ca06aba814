from palazzo_app.pages.base import Page


class PeoplePage(Page):
    pass
