"""Secrets in other shapes and sentences, written after the rules and never tuned on."""

from benchmarks.invented_secrets.drawing import Kind, card, private_key

PASSWORDS = ("<w1><d2><s1><w1>", "<W1><d3>", "<a14><d1>", "<s1><W1>_<d4>", "<w1>.<d4>")

KINDS = (
    Kind(
        "services' tokens",
        (
            *("ghs_<a36>", "sk_test_<a99>", "xapp-1-<U11>-<d13>-<h64>", "figd_<u40>", "nvapi-<u64>", "re_<a8>_<a24>"),
            *("sq0atp-<u22>", "key-<h32>", "tskey-auth-<a12>-<a32>", "glsa_<a32>_<h8>", "sntrys_<b90>", "fc-<h32>"),
            *("ATATT3xFfGF0<u150>", "pat<a14>.<h64>", "GOCSPX-<u28>", "sk-<h32>", "hvs.<u90>", "EAAB<a120>"),
        ),
        ("does § still work?", "Using §...", "value='§'", "это мой §"),
    ),
    Kind(
        "named keys",
        ("<h32>", "<a24>", "<b44>", "<h8>-<h4>-<h4>-<h4>-<h12>"),
        (
            "MAPS_APIKEY=§",
            "  - name: x\n    token: §",
            "'secretKey' => '§',",
            "The access token was §.",
            "-H 'api-key: §'",
        ),
    ),
    Kind(
        "passwords in files",
        PASSWORDS,
        (
            *("MYSQL_ROOT_PASSWORD=§", "mongodb+srv://ann:§@cluster0.example.net", "define('DB_PASSWORD', '§');"),
            *("PGPASSWORD=§ psql -h db", 'psk="§"', "redis-cli -a §", "ftp_pass = §", "| ann | password | § |"),
        ),
    ),
    Kind(
        "stated passwords",
        PASSWORDS,
        (
            *("Netflix password is § if you need it", "I think the password was § or something", "user ann, pass §"),
            *("For the router, the password's §.", "try §, that's the old password", "It won't accept § at sign-in"),
            *("Passwort für die Bank: §", "le code wifi c'est §", "我把密码改成了§", "senha do wifi §"),
        ),
    ),
    Kind("passwords of plain words", ("<w1>", "<W3>"), ("Her password is §.", "the passphrase is §", "wifi pw is §")),
    Kind("PINs", ("<d4>", "<d6>"), ("PIN for the SIM: §", "the safe opens with §", "my ATM pin's §", "code PIN : §")),
    Kind(
        "cards",
        (card("2221", (4, 4, 4, 4), " "), card("35", (16,), ""), card("4", (4, 4, 4, 4), ".")),
        ("use § for the hotel", "card:\n§\n09/27", "tarjeta §,"),
    ),
    Kind("private keys", (private_key("EC ", "\n"), private_key("OPENSSH ", "\n")), ("my key:\n§", "ssh_key: |\n§")),
    Kind("recovery phrases", ("<w12>",), ("Ledger seed: §", "the mnemonic is §")),
)
