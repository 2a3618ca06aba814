from palazzo_app.pages.base import Page


class TrashPage(Page):
    pass
