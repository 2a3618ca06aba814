"""The words with which people name a secret, and those that say something else about it."""

import re

PASSWORD = (
    "pass(?:word|wd|wort|phrase|code| word| phrase| code)|pwd|pw|psk|pass|kennwort|wachtwoord|lösenord|has[łl]o"
    "|mot de passe|mdp|contrase[ñn]a|clave|senha|palavra-passe|[şs]ifre[ms]?i?|kata sandi|mật khẩu|парол[ьяеюи]м?"
    "|(?<=my )login|(?<=the )login|密码|密碼|口令|パスワード|비밀번호|비번|पासवर्ड|كلمة (?:المرور|السر)"
)
PIN = (
    "pin(?:[ _-]?(?:code|number))?|cv[vc]2?|geheimzahl|пин(?:-код)?|暗証番号|安全码|code (?:secret|confidentiel)"
    "|(?:security|door|gate|garage|alarm|safe|lock|lockbox|unlock|access|entry|backup|recovery) (?:codes?|combination)"
    "|(?:code|combination) (?:for|to) (?:the|my|our) (?:\\w+ )?(?:door|gate|garage|alarm|safe|lock|lockbox|locker)"
)
KEY = "key(?:_base)?|token|secret|credentials?|auth(?:orization)?|bearer|salt|cookie|密钥|密鑰|秘钥|令牌|ключ|токен"
PHRASE = "(?:seed|recovery|mnemonic|backup) (?:phrase|words)|(?:12|24) words|mnemonic|助记词"

# What stands between the name and the value.
LINK = re.compile(
    r"(?<!\w)(?:is|was|are|be|to|as|ist|lautet|war|est|es|era|é|è|là|adalah|это|है|هي)(?![^\W\d])"
    r"(?: (?:now|still|just|simply|actually|jetzt|ahora|agora))?:?|['’]s\b|[:：]|=>?|->| [-–—] "
    r"|是|为|為|改成|设成|換成|换成|は|[은는]"
)
# What may stand between the name and the link, if the value is an ordinary word.
WHOSE = re.compile(r"[\s*]*(?:(?:for|to|of|on|at|für|de|du|del|da|do|para|от|для) (?:[\w'’.@-]+ ){1,4})?")
OWNER = re.compile(
    r"(?:\b(?:my|our|his|her|their|the|new|mein\w*|unser\w*|das|mon|notre|le|mi|la|minha|a(?= $)|мой|наш)\b|['’]s"
    r"|wi-?fi|wlan)[^.!?\n]{0,30}\Z|(?:\A|[\n.!?,] ?)(?:\w+ )?\Z"
)

# Words that end a value of several words.
JOINING = frozenset(
    "and but so because if then which though although since when while or please btw ok okay lol now too by in for "  # noqa: SIM905
    "und aber et mais y pero e mas и но".split()
)
# Words that no value opens with.
OPENING = frozenset(
    "a an the not no yes my your our his her their its it this that these those what where how who why i you we they "  # noqa: SIM905
    "to on at of with from as about over under also only very really just still always never often more most less one "
    "some any all both each either like something anything nothing there here being been be is are was has have will "
    "can should must may way quite pretty much long so too out up down kept sent set reset shown known given written "
    "taken made lost stolen forgotten hidden gone put told left found chosen due re self case non use change log "
    "nicht zu ein eine sehr im in pas trop un une très le la el muy não muito uma не".split()
)
# Words that describe a password, or that code puts in its place.
DESCRIBING = frozenset(
    "correct incorrect wrong right valid invalid weak strong secure insecure safe unsafe short simple easy "  # noqa: SIM905
    "hard complex good bad great fine ok okay new old same different empty blank null none nil true false "
    "undefined optional necessary important essential crucial critical vital unique random private public secret "
    "confidential sensitive ready unknown temporary mandatory present active enough again below above common "
    "personal terrible similar "
    "string str text varchar char int integer bool boolean any object bytes await this self input required default "
    "sure yes no yeah yep nope thanks sorry idk dunno hi hello hey why what wait hmm "
    "falsch richtig sicher abgelaufen faux fort faible expiré incorrecta correcta segura errada incorreta fraca forte "
    "неверный неправильный простой".split()
)
ENDINGS = ("ed", "ing", "ly", "able", "ible", "less")
