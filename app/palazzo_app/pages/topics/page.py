from palazzo_app.pages.base import Page


class TopicsPage(Page):
    pass
