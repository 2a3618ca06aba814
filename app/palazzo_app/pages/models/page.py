from palazzo_app.pages.base import Page


class ModelsPage(Page):
    pass
