import pytest

from palazzo import PalaceError
from palazzo.models import adding, downloads
from tests.llm.socks import socks_proxy


@pytest.mark.parametrize(("host", "proxied"), [("mirror.test", {"mirror.test"}), ("127.0.0.1", set())])
def test_a_download_goes_through_a_socks_proxy_unless_it_is_local(hub, models, monkeypatch, host, proxied):
    monkeypatch.setenv("HF_ENDPOINT", hub.address.replace("127.0.0.1", host))
    with socks_proxy(monkeypatch) as hosts:
        model = adding.from_hub("someone/tiny")
        downloads.download(model, models, lambda _: None)
    assert downloads.is_installed(model, models) and set(hosts) == proxied


def test_a_mirror_is_checked_and_saved_and_the_variable_comes_first(palace, hub, monkeypatch):
    with pytest.raises(PalaceError, match="HF_ENDPOINT"):
        palace.models.set_mirror("mirror.test")
    monkeypatch.delenv("HF_ENDPOINT")
    palace.models.set_mirror("mirror.test/")
    for bad in ("ftp://mirror.test", "https://me:secret@mirror.test", "a mirror"):
        with pytest.raises(PalaceError, match="not a site"):
            palace.models.set_mirror(bad)
    assert palace.models.download_site() == "https://mirror.test"
    palace.models.set_mirror("")
    assert palace.models.download_site() == "https://huggingface.co"


def test_files_are_described_and_fetched_through_redirects(hub, models):
    model, hub.redirects = adding.from_hub("someone/tiny"), True
    assert adding.from_hub("someone/tiny") == model
    downloads.download(model, models, lambda _: None)
    assert downloads.is_installed(model, models)
