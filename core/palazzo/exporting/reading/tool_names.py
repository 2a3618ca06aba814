"""What a tool did, in plain words."""

import re

from palazzo.base.messages import Message

# By the name of the message, `tools.<name>`. The patterns are for names in lower case.
_TOOLS = {
    "picture": r"dalle.*|image_gen.*|t2uay3k.*|generate_image",
    "web": r"(browser|web)(\..*)?|web_?search.*|search|google_web_search|search_web",
    "page": r"web_?fetch|fetch|open_url|tool_open",
    "code": r"python.*|repl|code_?(interpreter|execution)|jupyter",
    "command": r"bash.*|.*shell.*|(container\.)?exec(_command)?|run_terminal_cmd|write_stdin",
    "read": r"read(_?file|_many_files)?|view(_image)?|notebookread",
    "write": r"(multi|notebook)?edit(_file)?|write(_?file)?|replace|apply_?patch|create_file|str_?replace.*",
    "files": r"(file|codebase|project_knowledge)_search.*|myfiles_browser|grep.*|glob|ls|list_dir.*|search_file.*",
    "memory": r"bio|save_memory|memory.*",
    "chats": r"conversation_search|recent_chats|personal_context.*",
    "document": r"canmore\..*|artifacts",
    "research": r"research_kickoff_tool.*|launch_extended_search_task",
    "plan": r"todo_?write|write_todos|update_plan|(enter|exit)planmode|task(create|update)",
    "helper": r"task|agent|spawn_agent",
    "question": r"askuserquestion|ask_user.*|request_user_input",
    "app": r"api_tool.*",
}


def heading(label: str | None, *, is_result: bool) -> Message:
    name = (label or "").partition(": ")[0]
    if not name:
        return Message("tools.result" if is_result else "tools.unnamed")
    known = next((key for key, pattern in _TOOLS.items() if re.fullmatch(pattern, name.lower())), None)
    did = Message(f"tools.{known}") if known else Message("tools.other", name=_spelled_out(name))
    return Message("tools.result_of", did=did) if is_result else did


def _spelled_out(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]+", " ", name[:80].removeprefix("mcp__")).lower().split()
    return " ".join(dict.fromkeys(words)) or name[:80]
