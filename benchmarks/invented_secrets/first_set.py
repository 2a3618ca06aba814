"""The secrets that the rules were tuned on."""

from benchmarks.invented_secrets.drawing import Kind, card, private_key, web_token

PASSWORDS = ("<W1><d2><s1>", "<w1><d4>", "<a6><d1><s1><a5>", "<W1>-<w1>-<d2>", "<W1><s1><W1><d1>")

KINDS = (
    Kind(
        "services' tokens",
        (
            *("AKIA<U16>", "ghp_<a36>", "github_pat_<a22>_<a59>", "glpat-<u20>", "sk-ant-api03-<u93>AA", "sk-<a48>"),
            *("sk-proj-<u120>", "sk_live_<a24>", "xoxb-<d12>-<d13>-<a24>", "AIza<u35>", "hf_<a34>", "npm_<a36>"),
            *("SG.<u22>.<u43>", "SK<h32>", "sk-or-v1-<h64>", "gsk_<a52>", "<h32>-us14", "dop_v1_<h64>", web_token),
        ),
        ("§", "I tried § and got a 401.", 'client = Client("§")', "用这个§试试", '{"output": "ok\\n§\\n"}'),
    ),
    Kind(
        "named keys",
        ("<h32>", "<h40>", "<a32>", "<b40>", "<h8>-<h4>-<h4>-<h4>-<h12>", "<l24>"),
        (
            *("$ cat .env\nDEBUG=1\nAPI_KEY=§\nPORT=80", 'export SERVICE_TOKEN="§"', '{"client_secret": "§"}'),
            *("apiKey: §", "Authorization: Bearer §", "My API key is §.", "https://api.example.com/v1?token=§&page=2"),
            *("aws_secret_access_key = §", "密钥是§"),
        ),
    ),
    Kind(
        "passwords in files",
        (*PASSWORDS, "<w1>"),
        (
            *("DB_PASSWORD=§\nDB_HOST=db", "SMTP_PASS='§'", '{"user": "ann", "password": "§"}', "  password: §\n"),
            *("postgres://app:§@db.example.com/app", "Server=db;User Id=sa;Password=§;", "<password>§</password>"),
            *("mysql -u root -p§ shop", "curl -u ann:§ https://example.com", "JWT_SECRET=§"),
        ),
    ),
    Kind(
        "stated passwords",
        PASSWORDS,
        (
            *("my bank password is §", "The wifi password for the cabin is §, write it down.", "pw: §"),
            *("I changed my password to § yesterday.", "§ is my Netflix password", "Log in as ann with password §"),
            *("Use § as the password.", "**Password:** `§`", "我的银行密码是§，别告诉别人", "wifi密码：§"),
            *("Mein Passwort lautet §.", "Mon mot de passe est §", "Mi contraseña es §", "A minha senha é §"),
            *("Мой пароль: §", "パスワードは§です", "비밀번호는 §입니다"),
        ),
    ),
    Kind(
        "passwords of plain words",
        ("<w1>", "<W1>", "<w4>", "<w1>-<w1>-<w1>"),
        ("my bank password is §", 'The password is "§".', "Our wifi password is § and the router is upstairs."),
    ),
    Kind(
        "PINs",
        ("<d4>", "<d6>"),
        ("My PIN is §.", "pin: §", "The door code is §", "card PIN §", "银行卡密码§", "Meine PIN ist §", "CVV §"),
    ),
    Kind(
        "cards",
        (
            *(card("4", (4, 4, 4, 4), " "), card("51", (4, 4, 4, 4), "-"), card("4", (16,), "")),
            *(card("37", (4, 6, 5), " "), card("62", (19,), "")),
        ),
        ("§", "Pay with § 12/29", "卡号§。", "card_number=§&x=1"),
    ),
    Kind(
        "private keys",
        (private_key("RSA ", "\n"), private_key("OPENSSH ", "\r\n"), private_key("", "\\n"), private_key("EC ", " ")),
        ("§", "$ cat id\n§\n$ ls", '{"private_key": "§\\n"}'),
    ),
    Kind("recovery phrases", ("<w12>",), ("My seed phrase is §.", "Recovery phrase:\n§")),
)
