"""Names that promise privacy. A name hides nothing, so whoever gives one to a wing is offered the real switch."""

import re
import unicodedata

# Whole words, without accents: English, then German, French, Spanish, Portuguese, Italian, Dutch, Polish, Turkish,
# Russian, Arabic and Hindi.
_WORDS = """
private privacy personal secret secrets confidential hidden sensitive intimate locked classified vault
privat privates personlich personliches geheim geheimes geheimnisse vertraulich vertrauliches versteckt
prive privee prives privees perso personnel personnelle personnels secrete confidentiel confidentielle intime
privado privada privados privadas personales secreto secreta secretos confidencial oculto oculta ocultos intimo
pessoal pessoais segredo segredos sigiloso privato privata personale segreto segreti riservato nascosto
persoonlijk vertrouwelijk verborgen prywatne osobiste tajne poufne ukryte ozel gizli kisisel
личное личные личныи приватное приватные приватныи секрет секреты секретное секретно конфиденциально скрытое
خاص خاصة سري سرية شخصي شخصية निजी गुप्त गोपनीय
"""
# Found anywhere in a name: Chinese, Japanese and Korean put no space after a word.
_PARTS = """
私密 私人 隐私 隱私 秘密 机密 機密 保密 隐藏 隱藏 个人 個人 私事 不公开 不公開
プライベート 非公開 内緒 ひみつ シークレット 비밀 비공개 개인 기밀
"""
_PHRASES = ("do not share", "don t share", "dont share", "only me", "just me", "my eyes only", "not for ai", "no ai")


def sounds_private(name: str) -> bool:
    """Whether someone who gives a wing this name may believe that assistants cannot read it."""
    words = re.findall(r"[^\W\d_]+", _folded(name))
    spaced = f" {' '.join(words)} "
    return (
        not set(_folded(_WORDS).split()).isdisjoint(words)
        or any(part in spaced for part in _folded(_PARTS).split())
        or any(f" {phrase} " in spaced for phrase in _PHRASES)
        or any(lock in name for lock in "🔒🔐🤫")
    )


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))
