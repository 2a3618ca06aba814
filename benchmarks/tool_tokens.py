"""What the MCP server's list of tools and its `status` cost a model, in GPT-2's tokens."""

import argparse
import json
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from palazzo.mcp.dispatch import Dispatcher
from palazzo.mcp.launch import ServerOptions

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("palace", type=Path)
    server = Dispatcher(ServerOptions(parser.parse_args().palace, "benchmark"))
    tokenizer = Tokenizer.from_file(hf_hub_download("openai-community/gpt2", "tokenizer.json"))
    tools = [{"name": t.name, "description": t.description, "inputSchema": t.input_schema} for t in server.listing()]
    for name, value in (
        (f"{len(tools)} tools", tools),
        ("status", server.call("palace_status", {}).structured_content),
    ):
        print(f"{name}: {len(tokenizer.encode(json.dumps(value, ensure_ascii=False, separators=(',', ':'))).ids)}")
