from palazzo_app.pages.base import Page


class HealthPage(Page):
    pass
