"""More secrets that the rules were tuned on."""

from benchmarks.invented_secrets.drawing import Kind, card, private_key, web_token

PASSWORDS = ("<W1><d4><s1>", "<a10><d2>", "<w1>_<d3>", "<d2><w1><s1>", "<W1>.<W1><d1>")

KINDS = (
    Kind(
        "services' tokens",
        (
            *("ASIA<U16>", "gho_<a36>", "rk_live_<a24>", "xoxp-<d11>-<d11>-<d12>-<h32>", "pypi-AgEIcHlwaS5vcmc<u70>"),
            *("<d10>:AA<u33>", "shpat_<h32>", "xai-<a80>", "pplx-<a48>", "r8_<a37>", "lin_api_<a40>", "ntn_<a46>"),
            *("sbp_<h40>", "tvly-<a32>", "ya29.<u120>", "whsec_<a32>", "dapi<h32>", "PMAK-<h24>-<h34>", web_token),
        ),
        ("here you go: §", "Error: invalid credentials (§)", "`§`", "Kannst du § ausprobieren?", "- §\n- next"),
    ),
    Kind(
        "named keys",
        ("<h32>", "<h64>", "<a40>", "<u32>", "<l20>"),
        (
            *("SECRET_KEY = '§'", "X-Api-Key: §", "const accessToken = `§`;", "--token §", "the secret is §"),
            *("  auth_token: §", "set APP_KEY=§", '$env:GH_TOKEN = "§"', "use this key for the weather thing: §"),
        ),
    ),
    Kind(
        "passwords in files",
        PASSWORDS,
        (
            *("POSTGRES_PASSWORD: §", "spring.datasource.password=§", "redis://:§@cache:6379/0", 'passwd = "§"'),
            *("docker login -u ann --password §", "machine example.com login ann password §", "wpa_passphrase=§"),
            *("connect(host='db', password='§')", "CREATE USER app IDENTIFIED BY '§';", "Username: ann\nPassword: §"),
        ),
    ),
    Kind(
        "stated passwords",
        PASSWORDS,
        (
            *("btw the password for the laptop is §", "Password - §", "new pass: §", "my login is ann / §"),
            *("Can you remember that my Gmail password is §?", "they set the admin password to §", "pwd §"),
            *("is § a strong password?", "The passcode's §", "Das WLAN-Passwort ist §", "邮箱密码 §"),
            *("La clave del wifi es §", "La password è §", "Het wachtwoord is §", "пароль от почты §"),
        ),
    ),
    Kind(
        "passwords of plain words",
        ("<w1>", "<W2>", "<w1><w1>"),
        ("the wifi password is §", "My email password is '§' by the way", "password: §"),
    ),
    Kind(
        "PINs",
        ("<d4>", "<d6>"),
        ("the pin for my debit card is §", "alarm code: §", "My phone passcode is §", "el PIN es §", "门禁密码是§"),
    ),
    Kind(
        "cards",
        (card("4", (4, 4, 4, 4), "-"), card("55", (16,), ""), card("34", (15,), ""), card("6011", (4, 4, 4, 4), " ")),
        ("my visa is §, exp 04/28", "(§)", "Kartennummer: §", '{"number": "§"}'),
    ),
    Kind(
        "private keys",
        (private_key("DSA ", "\n"), private_key("ENCRYPTED ", "\n"), private_key("RSA ", "\\n")),
        ("Why is this rejected?\n```\n§\n```", 'KEY="§"'),
    ),
    Kind("recovery phrases", ("<w12>",), ("wallet recovery words: §", "my 12 words are §")),
)
