"""A tool's call and its result, as each agent and export records them. Every chat also has words of its own."""

import json

from tests.exports import chatgpt_node, chatgpt_tree
from tests.importing import chat_files as files

ASKED, ANSWERED = "What did I decide last week?", "I have looked it up."


def claude_code(tool, arguments, result):
    call = {"type": "tool_use", "id": "t1", "name": f"mcp__palazzo__{tool}", "input": arguments}
    reply = {"type": "tool_result", "tool_use_id": "t1", "content": [files.text_block(result)]}
    return "session.jsonl", files.jsonl(
        [
            files.code_line("a", None, "user", ASKED),
            files.code_line("b", "a", "assistant", [call]),
            files.code_line("c", "b", "user", [reply]),
            files.code_line("d", "c", "assistant", [files.text_block(ANSWERED)]),
        ]
    )


def codex(tool, arguments, result):
    call = {"type": "function_call", "name": f"mcp__palazzo__{tool}", "arguments": json.dumps(arguments)}
    output = json.dumps([files.text_block(result)])
    return "rollout.jsonl", files.jsonl(
        [
            files.CODEX_HEADER,
            files.codex_item("user", ASKED),
            files.codex_line("response_item", 1, **call, call_id="t1"),
            files.codex_line("response_item", 2, type="function_call_output", call_id="t1", output=output),
            files.codex_item("assistant", ANSWERED, 3),
        ]
    )


def gemini_cli(tool, arguments, result):
    name = f"mcp_palazzo_{tool}"
    response = {"functionResponse": {"id": "t1", "name": name, "response": {"output": result}}}
    call = {"id": "t1", "name": name, "args": arguments, "result": [response], "resultDisplay": result}
    return "session-1.jsonl", files.jsonl(
        [
            files.CLI_HEADER,
            files.cli_message("a", "user", [{"text": ASKED}]),
            files.cli_message("b", "gemini", "", toolCalls=[call]),
            files.cli_message("c", "gemini", ANSWERED),
        ]
    )


def cursor(tool, arguments, result):
    call = {"type": "tool_use", "name": "CallMcpTool", "input": {"toolName": tool, "arguments": arguments}}
    return "agent-transcripts/one/one.jsonl", files.jsonl(
        [
            files.cursor_line("user", f"<user_query>\n{ASKED}\n</user_query>"),
            files.cursor_line("assistant", call, {"type": "tool_result", "content": result}),
            files.cursor_line("assistant", ANSWERED),
        ]
    )


def claude(tool, arguments, result):
    name = f"palazzo:{tool}"
    blocks = [
        {"type": "tool_use", "name": name, "input": arguments},
        {"type": "tool_result", "name": name, "content": [files.text_block(result)]},
        files.text_block(ANSWERED),
    ]
    first = files.claude_message("a", files.NO_PARENT, "human", ASKED)
    return "claude.json", [files.claude_chat("c1", first, files.claude_message("b", "a", "assistant", blocks, 1))]


def chatgpt(tool, arguments, result):
    call = {"content_type": "code", "text": json.dumps({"path": f"/palazzo/link_1/{tool}", "args": arguments})}
    nodes = [
        chatgpt_node("a", "root", "user", ASKED),
        chatgpt_node("b", "a", "assistant", call, recipient="api_tool.call_tool"),
        chatgpt_node("c", "b", "tool", {"content_type": "code", "text": result}),
        chatgpt_node("d", "c", "assistant", ANSWERED),
    ]
    return "chatgpt.json", [chatgpt_tree("saved", nodes, "d")]


def open_webui(tool, arguments, result):
    output = [
        {"type": "function_call", "call_id": "t1", "name": f"palazzo_{tool}", "arguments": json.dumps(arguments)},
        {"type": "function_call_output", "call_id": "t1", "output": [{"type": "input_text", "text": result}]},
        {"type": "message", "content": [{"type": "output_text", "text": ANSWERED}]},
    ]
    asked, answer = (
        files.webui_message(None, "user", ASKED),
        files.webui_message("a", "assistant", ANSWERED, output=output),
    )
    return "webui.json", [{"id": "w1", "chat": files.webui_chat("b", a=asked, b=answer)}]


def lm_studio(tool, arguments, result):
    request = {"type": "toolCallRequest", "callId": 1, "name": tool, "parameters": arguments}
    reply = {"type": "toolCallResult", "callId": 1, "name": tool, "content": json.dumps([files.text_block(result)])}
    steps = [{"type": "contentBlock", "content": [block]} for block in (request, reply, files.text_block(ANSWERED))]
    answer = {"versions": [{"type": "multiStep", "role": "assistant", "steps": steps}]}
    return "1.conversation.json", {"name": "Map", "createdAt": 1, "messages": [files.studio_prompt(ASKED), answer]}


WRITERS = (claude_code, codex, gemini_cli, cursor, claude, chatgpt, open_webui, lm_studio)
