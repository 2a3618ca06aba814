<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutMeSection</name>
    <message>
        <source>About me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you do, what you are working on, how you like your answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few lines for the assistants that you connect to this palace. Saved as you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed “About me”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ActionsButton</name>
    <message>
        <source>In the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ActivityTab</name>
    <message>
        <source>What assistants asked for, and the rooms that they were given text from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When an assistant searches or reads your palace, you will see here what it received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No activity yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searched for “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the wake-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read part of a conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanned the list of rooms and their topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looked through messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked whether something is already kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looked up facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looked at a timeline of facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a diary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open “{0}” in {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list starts afresh. Your chats are not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the activity list?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AddMenu</name>
    <message>
        <source>Write a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New wing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an export…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Adder</name>
    <message>
        <source>Where the model is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name, from Hugging Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program’s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program’s embedding models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No models listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking and copying the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any sentence-transformers model. Palazzo never runs a model’s own code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a computer that is never online: a sentence-transformers model, or one from the model folder of Palazzo on another computer. It is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must run on this computer, because it reads every message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no embedding model yet. Download one there, such as nomic-embed-text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a model first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model’s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is in the list above. Press Use to search with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Add it again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AddingTab</name>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of WhatsApp dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first: 31/12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first: 12/31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year first: 26/12/31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unpacked export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of chats or documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its notes and code, without key files or what Git ignores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything that you have copied, kept as a note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WhatsApp dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set this if a receipt says they were unclear. Undo that import first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AppearanceSection</name>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow your computer’s setting, or always be light or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AssistantCard</name>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last saved {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its settings cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to another palace, or to another copy of Palazzo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart {0} for this to take effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May change the palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can add notes and tidy up; what it deletes goes to the trash. Off, it can only read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This applies at once. Restart {0} to refresh its list of tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essential tools only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About ten tools instead of all, for small models and assistants that take few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save {0} chats automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start its chats with a wake-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is told your About me, current facts and recent topics, and nothing private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more step: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart {0} to finish. The chats that were saved stay in your palace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works: Palazzo started as {0} will start it, and offered {1} tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Assistants</name>
    <message>
        <source>Another assistant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AssistantsPage</name>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AutomaticBackups</name>
    <message>
        <source>The automatic backup failed. {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Let {0} have a copy of your palace?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} copies this folder off your computer. What Palazzo saves there is not encrypted, and includes your private wings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace was restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BackupsPage</name>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Click a day or a month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckupSection</name>
    <message>
        <source>Check my palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes sure that everything you saved can be read and found. Checking changes none of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking… A large palace takes a few minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing… A large palace takes a few minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChoiceDialog</name>
    <message>
        <source>Type to narrow the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to choose.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChoiceForm</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one, or type its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it needs one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on this computer, for English. It is downloaded once ({0} MB) and sends nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs an API key, and is paid for by use. You are asked before any of your words are sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model in the Ollama app. Its cloud models leave this computer, so you are asked first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start its server first. With LM Link on, it may pass requests to your other computers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the address is not this computer, you are asked before any of your words are sent.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keyring is available, so the key is held in memory only. Enter it again after you quit Palazzo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is saved in your system’s keyring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These run in the cloud: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Download it again to go on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama is downloading the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “{0}” from Ollama?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs that use it lose it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works: it put an invented example in the right order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers, but got an easy example wrong. A larger model may do better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConnectionsTab</name>
    <message>
        <source>A connected assistant can search your palace, except its private wings. What it finds becomes part of your chat with it, so it reaches whoever runs that assistant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found on this computer: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No assistant was found on this computer. Install one, and it appears here: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings to paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May change the palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For every assistant that is connected this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy these settings, and paste them where it lists its “MCP servers”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>Send to another computer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This address is not encrypted: others on the network could read what is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don’t send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree and send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is never sent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConsentDialog</name>
    <message>
        <source>For each search, from this window, the command line or an assistant: the words that were searched for, and up to {0} excerpts of your chats, each a paragraph or so with its speaker and date. For example:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example of what is sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send your searches to {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything in a private wing, and the titles of your wings and conversations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They may keep it, learn from it and charge you for it, as their own terms say.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>Conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tunnels so far. One appears when conversations in two wings share a name or a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conversations here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConversationPage</name>
    <message>
        <source>This conversation cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Related</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for any AI…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CopyDialog</name>
    <message>
        <source>Copy for any AI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy them anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the size is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passages to copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to {0} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole messages, word for word and with their sources, ready to paste into any assistant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some come from a private wing ({0}), which assistants never see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the passages to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} will be copied, in {2} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} will not fit: choose a larger size, or untick others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied {0}, and left out {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>A Markdown export needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MemPalace cannot be read inside a zip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup, restore or move of this palace is under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawer cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawer that is written here holds at most {0} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fact about “{0}” was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fact cannot end ({0}) before it starts ({1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fact&apos;s {0:core} needs 1 to {1} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of the palace cannot be changed: {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger model may do better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A merge needs two or more different drawers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A merge needs two or more different rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A palace cannot be made in {0}: {1:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record on line {0} is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search may have up to {0} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A separator may hold only spaces and line breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {0:core} needs a name of 1 to {1} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND (id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND +id &lt;= ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND +space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND current AND kind IN (&apos;speech&apos;, &apos;attachment&apos;) ORDER BY position LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND drawer_id IS ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND ends = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND json_extract(paths, &apos;$[0]&apos;) = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND kind = &apos;speech&apos; AND current ORDER BY id LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND length = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND part_of IS NULL AND undone_at IS NULL AND started_at &gt;= ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND paths = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND position &lt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND position &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND position &gt;= ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND room_id IS ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND s.id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND state = &apos;active&apos; ORDER BY position, id LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND term &lt;= ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND text = {0} LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND text_hash = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it again from its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it again on the Models page, and use the new entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it first, or choose one from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it on the Models page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow changes to it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it in your system&apos;s privacy settings, or check the folder&apos;s permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow writing in that folder, or copy the palace to one of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address may not hold a password or a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An erasure has not finished, so the palace&apos;s files may still hold what you erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has been reading the palace for so long that no more can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is holding the palace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is still reading the palace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the server&apos;s owner to install it and run “CREATE EXTENSION vector”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the server&apos;s owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {0} files can be opened at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At takeout.google.com, deselect all, tick “My Activity” (not “Gemini”), and under “All activity data included” keep only “Gemini Apps”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring them back first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it in your computer’s own list of start-up programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat {0} is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it, and enter it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name and place, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is connected and not full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is running and not overloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it runs with its server on, needs no key, and has that embedding model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the disk is connected, has room, and may be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you exported from the right account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address and the kind of server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address, and that the server is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the disk, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the file and its folder, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the file, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the folder&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the kind of server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the name and your connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the name, or add the model from a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your account there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your internet connection, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose MemPalace&apos;s own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file that ends in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that you may write in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model from its list, and check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model that runs on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a place outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a smaller one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an embedding model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder for the palace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name, or merge the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another on the Models page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another store, or add the extra as the manual&apos;s page on vector stores says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another, and let it finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose it in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one on Palazzo’s Reranking page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one that is not synced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ChromaDB failed ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close MemPalace, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that program, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect again to mend it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect its drive, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation {0}{1} cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it again, with nothing around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the file, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM activity WHERE id &lt;= ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM closets WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM former_wings WHERE rowid = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM spaces WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM step_rooms WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM superseded WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM title_words WHERE rowid = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM tombstones WHERE origin = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM wings WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DELETE FROM {0} WHERE drawer_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it to start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it again on the Models page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it on the Reranking page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download or export it again, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag Palazzo to your Applications folder, open it from there, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawer {0} was split or merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a valid key on the Reranking page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter it on Palazzo’s Reranking page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again, and tick the kinds of chat that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export that palace, then import the export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exports go to Import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FROM drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For any other, “palazzo connect other” prints what to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get it on Palazzo’s Reranking page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a limit of 1 to {0} and an offset from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one or more places in rising order, inside its {0} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the text to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the value that replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INSERT INTO step_contents SELECT ?, room_id, &apos;drawers&apos;, id FROM drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INSERT INTO step_contents SELECT ?, {0}, ?, id FROM {1} WHERE {2} = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INSERT INTO step_drawers SELECT ?, id, ?, ?, ?, room_id, state FROM drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INSERT OR IGNORE INTO activity_drawers SELECT ?, id, ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INSERT OR IGNORE INTO former_wings SELECT name, id, 1 FROM wings WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is not, paste its text instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it warns of too many tools, offer it the essential ones only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it was running, it may undo this change: then connect again while it is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If letters look wrong, save the file as UTF-8 and import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that download is empty too, Gemini Apps Activity is turned off in your Google account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that is wrong, first undo this import on the Import page, then choose the date order and import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that is wrong, undo this import and import it again with the date order set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is a real export, split it into smaller files and import those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you imported this chat before with another order, it is now here twice: undo the earlier import on the Import page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you still have the original exports, import them too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you trust it, unpack it yourself, then import the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import other files in that folder by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the original exports and folders instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the zip that your chat service sent you, or the conversations file inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Codex, type /hooks and trust Palazzo’s hooks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Hermes, type /reload-mcp, or restart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Telegram Desktop, export again with the format set to “Machine-readable JSON”, and import the result.json that it makes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a chat in LM Studio, turn on “mcp/palazzo” among its integrations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {0}, these pages are blank or only pictures, and gave no text: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {0}: {1} For exact times, choose JSON as the format in Google Takeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{0}”, message {1} cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing met an unexpected {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not match the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a password, or a compression that Palazzo cannot open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has something else where {0:core} should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no conversations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is being downloaded again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or in a layout that Palazzo does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is named like a zip but is not one, perhaps because its download failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid {0} text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of {0} archives inside each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of {0} files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of {0} pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like a file of keys or passwords, so it was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be undone already, or someone else&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It skips them until you do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {0} GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {0} times its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses Palazzo in the folders that you have told it to trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was read {0}, so {1} is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be read once the rest has been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data is nested more than {0} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its files were damaged or out of date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its header row cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its log is in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text is now in: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the palace in a folder with a shorter path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out {0:core} {1:core}: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {0} is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room on the disk, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MemPalace kept chats in pieces, mostly without their titles and dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MemPalace&apos;s facts or tunnels are damaged, in use, or from a version that Palazzo does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MemPalace&apos;s pictures and other media were not brought over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge it into another wing instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge only drawers that are alike in these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to the trash instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of Ollama’s models first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fact “{0}” holds at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message has everything that you put in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message in this WhatsApp chat can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not plain UTF-8, and read as {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing comes before that message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is sent to a server until you agree to its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing more is saved until it is repaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent, because the call could not be logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent, because you have not agreed to send to {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ORDER BY id LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama could not download “{0}”: {1:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama has no model called “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One record in it is over the limit of {0} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One text in it is over the limit of {0} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a model of Ollama or LM Studio has an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only some of these rooms are in the archive or the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the MemPalace in {0} was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the palace&apos;s owner can erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Palazzo and choose Repair under Settings, Health, or run `palazzo doctor --repair`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it in a text editor, copy the link beside conversations-000.zip into a browser that is signed in to Claude, and import the zip that it downloads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the history again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open their folder instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo cannot open this kind of document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo cannot watch “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo did not answer within {0} seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo found no chats or documents in it that it can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo is already open on this palace, but does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo is not in the settings of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo is running from a temporary place, where it would not be found later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo knows no assistant called “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo left {0} alone, because {1:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo may not read {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo may not write in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo met an unexpected {0} here, and kept what came before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo opens zip archives only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service did not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service met an unexpected {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service would not stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the file could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please report this, and try again after the next update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put longer text in a drawer, and name that as the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the key in its own box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query the subject for its facts and their dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Claude Desktop completely, then open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit your assistants, check the folder&apos;s permissions, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote its words exactly, and in their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record {0} cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record {0} is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record {0} is not a conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing the palace needs {0} MB of free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranked by {0:core}, which was sent the search and {1} excerpts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Antigravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Claude Code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Codex or ChatGPT desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Cursor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Gemini CLI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Palazzo, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart VS Code, and trust Palazzo when its chat asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it through a program that recognises text (OCR), then import the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the check in Settings, Health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0:core} on this computer, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT &apos;d&apos; || d.id, &apos;r&apos; || r.id, r.title, w.name FROM activity_drawers a JOIN reachable_drawers d ON d.id = a.drawer_id JOIN reachable_rooms r ON r.id = d.room_id JOIN visible_wings w ON w.id = r.wing_id WHERE a.activity_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT &apos;d&apos; || id FROM reachable_drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT (EXISTS (SELECT 1 FROM drawers) OR EXISTS (SELECT 1 FROM facts)) AND NOT EXISTS (SELECT 1 FROM imports WHERE place IS NULL AND started_at BETWEEN ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM collections WHERE name = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM drawers WHERE id IN {0} AND text = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM drawers WHERE origin = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM facts WHERE subject_key = {0} AND predicate = {1} AND object_key = {2} AND starts = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM facts f WHERE subject_key = {0} AND predicate = {1} AND object_key = {2} AND starts = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM reachable_drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM reachable_{0:core}s WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM rooms WHERE wing_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM settings, json_each(settings.json, &apos;$.stages&apos;) WHERE section = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM tombstones WHERE origin = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM vectors WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT 1 FROM wings WHERE name = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT DISTINCT room_id FROM passages p JOIN drawers d ON d.id = p.drawer_id WHERE p.id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT NOT private FROM wings WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT count(*) FROM embedded WHERE space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT count(*) FROM vectors WHERE space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT d.id {0} ORDER BY {1} LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT d.origin, d.id, r.id, w.private FROM drawers d JOIN rooms r ON r.id = d.room_id JOIN wings w ON w.id = r.wing_id WHERE d.origin BETWEEN ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT drawer_id, was_room, was_position, was_state, became_room, room_id = became_room AND state = became_state FROM step_drawers JOIN drawers d ON d.id = drawer_id WHERE step_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT e.id, e.embedding_id FROM embeddings e JOIN segments s ON s.id = e.segment_id JOIN collections c ON c.id = s.collection WHERE c.name = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT group_concat(rowid) FROM {0} WHERE {1} MATCH ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT heir.drawer_id, s.name FROM step_drawers c JOIN steps s ON s.id = c.step_id JOIN step_drawers heir ON heir.step_id = s.id AND (heir.was_state IS NULL) != (c.was_state IS NULL) JOIN drawers d ON d.id = c.drawer_id AND d.state = &apos;replaced&apos; WHERE c.drawer_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT hex(text_hash) FROM vectors WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM facts f WHERE {0} AND starts &lt;= ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM facts f WHERE {0} AND {1} AND drawer_id IS ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM imports WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM rooms WHERE origin = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM rooms WHERE wing_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM spaces WHERE name = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM vectors WHERE space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM visible_drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM visible_drawers WHERE length = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM visible_drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM visible_rooms WHERE id != ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM visible_rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM visible_rooms WHERE wing_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id FROM {0} WHERE origin = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, CAST(vector AS BLOB) FROM vectors WHERE +space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, at, client, tool, asked FROM activity WHERE client = ifnull({0}, client) ORDER BY id DESC LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, drawer_id, vector_id, start, end FROM passages WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, paths, receipt FROM imports WHERE place = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, receipt FROM imports WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, room_id FROM drawers WHERE import_id IN ({0}) LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, speaker FROM visible_drawers WHERE current AND room_id IN ( SELECT r.id FROM visible_rooms r JOIN visible_wings w ON w.id = wing_id WHERE ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, started_at, paths, place, receipt, undone_at, id IN (SELECT import_id FROM facts UNION SELECT import_id FROM tunnels) FROM imports WHERE part_of IS NULL ORDER BY id DESC LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, text FROM visible_drawers WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, vector FROM vectors WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, {0} FROM vectors v WHERE space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT id, {0} FROM visible_drawers WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT ifnull(max(position) + 1, 0) FROM drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT ifnull(min(position), 0), ifnull(max(position), 0) FROM drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT json FROM settings WHERE section = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT key, coalesce(string_value, int_value, float_value) FROM embedding_metadata WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT merged_into FROM rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT min(id) FROM drawers WHERE room_id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT min(id) FROM reachable_rooms WHERE wing_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT name FROM visible_wings WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT name FROM wings WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT name, type, &quot;notnull&quot;, dflt_value IS NOT NULL, pk FROM pragma_table_info(?) ORDER BY iif(?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT of_table, was, became FROM step_wings WHERE step_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT origin, position, authored_at FROM drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT origin, source_title, placed_by, (SELECT private FROM wings WHERE id = wing_id), {0} FROM reachable_rooms r WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT origin, text, role, speaker, authored_at, kind FROM drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT origin, {0} FROM reachable_drawers d WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT position FROM drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT private FROM wings WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT regrouped FROM rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT role = &apos;assistant&apos;, substr(text, 1, ?) FROM visible_drawers WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT role, speaker, text FROM visible_drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT room_id, CAST(gist AS BLOB) FROM closets JOIN visible_rooms ON id = room_id WHERE rules = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT room_id, field, was, became = {0} AND NOT (field IN (&apos;wing_id&apos;, &apos;merged_into&apos;) AND w.private &gt; left_private) AND NOT (field = &apos;merged_into&apos;  AND (h.merged_into IS NOT NULL OR was AND was NOT IN (SELECT id FROM reachable_rooms))) FROM step_rooms JOIN rooms r ON r.id = room_id {1} WHERE step_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT room_id, position FROM drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT room_id, position, state FROM drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT s.import_id FROM drawers d JOIN superseded s ON drawer_id = d.id WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT speaker FROM visible_drawers WHERE kind = &apos;speech&apos; GROUP BY 1 ORDER BY count(*) DESC LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT t.id, t.origin, label, created_at, (SELECT origin FROM drawers WHERE id = source_drawer), r.origin, (SELECT origin FROM drawers WHERE id = target_drawer) FROM tunnels t JOIN reachable_rooms r ON r.id = target_room WHERE source_room = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT text FROM drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT title FROM rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT title FROM visible_rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT title, source_title FROM rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT wing_id FROM rooms WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT {0} FROM reachable_drawers WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT {0} FROM reachable_drawers d WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT {0} FROM reachable_drawers d WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT {0} FROM {1} ORDER BY ended_at DESC, id DESC LIMIT ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT {0}, ifnull(authored_at, 0), id, length FROM drawers d WHERE id &gt; ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELECT {0}, space_id FROM {1} WHERE space_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy as .docx without a password, then import that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy without one, then import that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again from your browser, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as PDF, Word (.docx) or text, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it in parts, or import it as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by keyword still works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search or list again to get a current one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slack&apos;s {0} is damaged, so some names may show as codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some dates could not be read, and those prompts were kept without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of that has left the trash, so nothing was erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the work is still to be done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some prompts in {0} have no time that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some settings could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some text was not as it was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split at a later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it again to go on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it again, and it goes on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting at login cannot be changed: {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step s{0} cannot be undone, because a part of it has since been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it on from the Reranking page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That address cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be undone, because a wing has since been removed, or another has taken its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be undone, because the rooms have been changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be undone, because the wing has been changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not look like a password or key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not look like an API key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That fact has been changed or removed meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That fact is already here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file is the palace itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is inside the palace&apos;s own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is neither a folder nor a model’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a model’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That model is larger than {0} GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That model {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That page cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That setting cannot be used: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would let assistants read rooms of a private wing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would not leave two or more parts with text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is damaged here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup “{0}” is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in reranker is not downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check stopped before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command in the assistant’s settings does not start Palazzo: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compressed file is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compressed file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy in {0} came out wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged palace cannot be set aside, so it was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates in “{0}” cannot have the {1}, so they were read {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates in “{0}” were read {1}, as you chose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds {0} failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds {0} has too little room for a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds {0} is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download broke off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download of the {0:core} model broke off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawer has no place “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawers of step s{0} have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off in the middle of a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for backups, {0}, is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring would not remove the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last line of {0} is not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit must be 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The messages of “{0}” are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be downloaded ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model “{0}” could not be loaded ({1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model “{0}” is not on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a source can have up to {0} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new value is the same as the old one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old bridge was painted green in the spring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of day and month in “{0}” is unclear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The palace in {0} is damaged, so it was not backed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The palace in {0} is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The palace was not moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row on line {0} is cut off or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered with error {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not accept the password or key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not find what was just stored in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server failed ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no such user or database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tunnels between wings could not be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user can allow it on the Assistants page of Palazzo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector store at {0} still holds vectors of what you erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window takes only full paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wing “{0}” still has rooms, perhaps in the archive or the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0:core} model could not be saved in {1}: {2:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0:core} model is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0:core} model needs {1} MB of free space, and there is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “{0}” settings cannot be read: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their messages are kept without a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a palace in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a wing called “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no import {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no key for {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model called “{0}” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no palace in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no reranker called “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting called {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sorting by topic to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such step to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no {0:core} “{1}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These drawers differ in speaker or kind, or only some are archived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They go when it can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share this connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were kept without a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were left out, so keep your export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Google Takeout holds no Gemini chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This MemPalace holds no drawers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This MemPalace is damaged, in use, or from a version that Palazzo does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This MemPalace keeps its drawers in another store than ChromaDB, which Palazzo cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PDF has a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PDF holds no text, only pictures, as a scan does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PDF is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Telegram export holds no chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Word file has a password, or is in Word&apos;s older format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Word file is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This backup unpacks to {0} MB, and the disk has no room for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of Palazzo was installed without its “{0}” extra.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This database belongs to another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This database holds no MemPalace drawers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This database lacks the pgvector extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Claude&apos;s list of download links, and holds no chats itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Telegram&apos;s HTML export, which Palazzo does not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a backup of a whole palace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a palace&apos;s own database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This palace needs an upgrade, which waits until it has been backed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This palace was saved by a newer version of Palazzo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This user may not create tables there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zip cannot be opened: {0:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zip is damaged or cut off, perhaps by an unfinished download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those messages were kept without a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times marked {0} were read as UTC{1} hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go back to it, choose Settings, Backups, then Restore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep it too, import it by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again, or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again, or restart Palazzo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnel {0} was left out, because it does not name two rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn reranking off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE activity SET asked = NULL WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE drawers SET current = ?, state = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE drawers SET current = ?, state = iif(state = ?, ?, state) WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE drawers SET position = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE drawers SET position = position + ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE drawers SET room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE drawers SET room_id = ?, position = ?, state = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE drawers SET room_id = ?, position = position + ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE facts SET removed = 1 WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE facts SET valid_to = {0}, ends = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE former_wings SET wing_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE imports SET part_of = ?, paths = &apos;[]&apos;, receipt = &apos;{0}&apos; WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE imports SET paths = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE imports SET paths = ?, receipt = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE imports SET place = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE imports SET receipt = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE imports SET receipt = receipt WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE imports SET undone_at = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET (started_at, ended_at) = (SELECT min(authored_at), max(authored_at) FROM drawers WHERE room_id = rooms.id) WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET merged_into = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET merged_into = NULL WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET pinned = ?, placed_by = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET placed_by = &apos;user&apos; WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET placed_by = (SELECT placed_by FROM rooms WHERE id = ?) WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET regrouped = 1 WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET source_title = {0} WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET title = {0} WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET wing_id = (SELECT id FROM wings WHERE name = {0}) WHERE origin = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET wing_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE rooms SET {0} = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE spaces SET name = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE step_rooms SET left_private = ({0}) WHERE step_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE steps SET undone_at = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE superseded SET import_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE tunnels SET label = &apos;&apos; WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE wings SET alias = {0} WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE wings SET name = {0}, alias = NULL WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATE wings SET private = ?, alias = iif(?, NULL, alias) WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the later steps first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it yourself, then import the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it, then import the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack the outer ones yourself, then import the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack this one yourself, then import the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacked, it is over the limit of {0} GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacked, it is over the limit of {0} times its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Palazzo to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Palazzo to restore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use outgoing, incoming or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHERE id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHERE origin = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHERE room_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHERE wing_id = ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it, or close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What came before the cut was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What came before was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it holds is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was saved before is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was saved is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where did we have lunch?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows cannot start Palazzo at login, because the paths of its folders are too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words would not be the speaker&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 2026-03-14.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like http://127.0.0.1:8080/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like sentence-transformers/all-mpnet-base-v2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like {0}, and put any password or key in its own box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can agree on Palazzo’s Reranking page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} could not be found by meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} could not be reached at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} could not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} declined to rank these results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} did not answer in {1} seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} did not match the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} did not reply with an order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} led nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:core} sent a reply that could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (?:the )?{1}(?:,?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read: {1:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} copies that folder off your computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} could not be removed: {1:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} exists, and is not a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has a fact that was left out: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has a tunnel that was left out: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no hooks, which auto-save and the wake-up need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds ChatGPT&apos;s {1:core}, which Palazzo cannot read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is another computer, and a search model reads every message, private ones too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is damaged and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a room as Palazzo writes it: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not among this palace&apos;s backups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} more lines are damaged and were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} more rows are damaged and were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} now has a different model under the name “{1}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} sent no usable vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was sent as a file inside the chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}(?: of)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}{1},?(?: of)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“About me” in Settings was empty, and now holds your imported identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” came with Palazzo and cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” cannot be read: {1:core}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” could not be downloaded: it does not exist, needs a login, or is blocked here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” has dates that Palazzo cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” holds a database that Palazzo did not make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a Palazzo backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” must be one of: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” reranks results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” runs in Ollama’s cloud, and a search model reads every message, private ones too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” unpacks to far more than a backup of its size would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” was made by a newer version of Palazzo.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DateFilter</name>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between two days…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DaysDialog</name>
    <message>
        <source>Between two days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiariesPage</name>
    <message>
        <source>Assistants with a diary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A connected assistant can keep notes on its own work. Ask it to write in its diary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No diaries yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect an assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}–{1} of {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DropCatcher</name>
    <message>
        <source>Drop to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept word for word, on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop your chat export here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip file just as it came, or a folder. No need to unpack it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorBar</name>
    <message>
        <source>Close this message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Look for this icon near the clock. It opens the window or a quick search, and has Quit in its menu. You can change this in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo is still running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit when I close the window</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportSection</name>
    <message>
        <source>Notes for Obsidian (Markdown)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One data file (JSON Lines)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything, word for word, in files that open without Palazzo. Private wings are included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where the notes go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportSteps</name>
    <message>
        <source>How to get your export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it within 24 hours, and drop it on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In ChatGPT, open Settings, then Data controls, and choose Export data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the email with your link. It can take a few days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Claude, open Settings, then Privacy, and choose Export data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the email with your link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FactDialog</name>
    <message>
        <source>Edit this fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no source conversation, so every connected assistant can read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps its source, and is as private as that conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who or what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maya</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>works at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom or what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2024, 2024-03 or 2024-03-14</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty if it still holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fact changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fact added</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Until {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wing: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Filter: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find in this conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:,} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FoldWidget</name>
    <message>
        <source>Other branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the file, and drop it on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Google Takeout, choose Deselect all, then tick My Activity. “Gemini” itself has no chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under “All activity data included”, keep only Gemini Apps, and create the export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your Microsoft account’s Privacy page, open Copilot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose to export all activity history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On DeepSeek’s website, open Settings, then Data, and choose Export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On grok.com, open Settings, then Data controls, and download your account data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the email with your link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Open WebUI, open Settings, then Data Controls, and choose Export Chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Privacy page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your phone, open the chat, then its menu or name, and choose Export chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Without media, and send the file to this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop it on this window, with the name that it came with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Telegram Desktop, open a chat’s menu and choose Export chat history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the format from HTML to “Machine-readable JSON”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop result.json on this window. An export of your whole account works too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an owner or admin of the workspace to export its data, in the workspace’s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the zip on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export your channels with DiscordChatExporter, a separate program, with JSON as the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the files on this window. Palazzo does not read Discord’s own data package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No export is needed. Open “Find automatically” above, and turn on {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or import it once: choose the folder {0} in your home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop text, Markdown, HTML, PDF or Word files on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When one changes, drop it again. The new text takes the place of the old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder .mempalace in your home folder. You may need to show hidden files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo copies what is in it, and changes nothing there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a .jsonl file that Palazzo exported on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>Your palace was not repaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing your palace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace was repaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where the palace goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying your palace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace was not copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is now in {0}, and the old one is as it was. Connect your assistants again to use the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace was copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to restore a backup, or start again and import your exports. The damaged file is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room to save more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wings, rooms and their links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by keyword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast search in a large palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room labels for assistants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message could be read from the damaged file, so it was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace’s file is damaged, and nothing more is saved until it is repaired. Repair saves all that can still be read, and keeps the damaged file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something needs attention. Your words are safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace is repaired. None of your words was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace is healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages saved: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages that could not be read: at least {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import your exports again to bring back what is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look over your wings: whatever lost its place is now in a private one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some settings, facts or history may be missing. Check what your assistants are allowed to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also restore a backup, under Settings, Backups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged file is kept among your backups.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HealthPage</name>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Each import will be listed here, with what it added and a way to undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No imports yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show earlier imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}  ·  Found automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the import of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone. What it added has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished. If it is no longer running, import the same file again to add the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something that you erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that it added leaves your palace, even what you have since moved. Text that it replaced comes back. Your files are not touched, so you can import them again if you still have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo will not bring these chats in again by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the import of {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import undone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} more wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Larger wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by topic…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many conversations are still filed by where they came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in some chats, and their wings will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace is empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>{0} files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportPanel</name>
    <message>
        <source>Import progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking inside…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a few seconds left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about {0} seconds left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about {0} minutes left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IndexPanel</name>
    <message>
        <source>Progress of search by meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:,} of {1:,} messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This palace’s model is not on this computer. Choose one in Settings, under Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a {0} MB model, downloaded once. Nothing of yours leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:.0f} of {1} MB, once only. Nothing of yours leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new model is not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:,} of {1:,} messages. The old one answers meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switching the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing by meaning</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JobRunner</name>
    <message>
        <source>Something went wrong. Try again, or restart Palazzo.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Your palace cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no palace in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is on another drive, connect that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair saves all that can still be read, and keeps the damaged file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your newest backup is from {0}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LeavingSection</name>
    <message>
        <source>Disconnect everything…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you remove Palazzo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Palazzo out of your assistants’ settings, and stop it starting at login. Your palace stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They lose their memory until you connect them again on the Assistants page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect every assistant?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else on this computer starts Palazzo now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListTab</name>
    <message>
        <source>Show earlier ones</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogsDialog</name>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open their folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you report a problem, paste this in. It names folders, and Palazzo sends it nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been logged yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogsSection</name>
    <message>
        <source>Show the logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Palazzo did and what went wrong. They hold none of your chats, titles or searches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Undo this step? {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ManualView</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Palazzo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MishapDialog</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was already saved is safe. Try again, or restart Palazzo. If it keeps happening, copy this log into a report. It holds none of your chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModelCard</name>
    <message>
        <source>Progress of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download and use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English, fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small and quick. The best start for chats in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 50 languages. A question in one also finds chats in another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over 100 languages, and slower. Palazzo has not been tested with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in reranker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the best results of English searches in a better order. Turn it on under Reranking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} runs it, and must be open for search by meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added from Hugging Face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This palace uses it, but it is not on this computer. Add it below, or use another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added from a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use for now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:,.0f} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About {0:,.0f} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring its speed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:,.0f} passages a second on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed is measured once it is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Came with Palazzo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading: {0:,.0f} of {1:,.0f} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at {0:,.0f} of {1:,.0f} MB. It can go on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading your palace: {0:,} of {1:,} messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at {0:,} of {1:,} messages. Resume it in the sidebar.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>A model lets search find what you meant, in whatever words. Each runs on this computer. When you switch, the new one reads your palace in the background, and the old one answers until it has caught up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For reranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chats stay as they are. Any other palace that uses this model will ask for it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “{0}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>Title (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you want to remember?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept word for word, and search finds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept a note in “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this note?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been kept yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on writing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OccurrencesDialog</name>
    <message>
        <source>Where this was said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each one is kept, in its own words.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Erasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace’s files are being rewritten without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file of your palace holds it any longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These backups still hold it, until you delete them:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These copies could not be checked, and may still hold it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fact that names no source has some of its words. Look under “People and facts”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link between two other conversations has some of its words in its label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a wing has some of its words. You can rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“About me” has some of its words. You can change it in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing is not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server at {0} could not be reached, and still holds numbers that stand for its meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace’s files may still hold it. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo will try again by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People and facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive and trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Keep copied text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copied text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy some text in any program, and it appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept word for word, in your Notes wing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PeoplePage</name>
    <message>
        <source>Find a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People and things</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants note facts as you talk, such as who works where and since when. So can you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No facts yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended, and kept in the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlaceSection</name>
    <message>
        <source>The palace’s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where your palace is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything you import is kept in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a palace in {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its next start, Palazzo opens the palace in {0}. Nothing was moved or deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import is running. Let it finish or stop it, then move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move your palace?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is copied to {0} and checked, and only then removed from here. Connected assistants follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move your palace into {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} copies this folder off your computer, private wings and all, and copying a palace that is in use can damage it. It is safer to keep only backups there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace is now in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some settings could not be changed. Keep {0}, which tells them the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving your palace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where the palace goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a palace’s folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlanSection</name>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for automatic backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the usual one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder on another drive, and your backups are safe even if this drive fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made while Palazzo runs, if anything has changed. The newest {0} are kept, and one from each of the last {1} months.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last automatic backup failed. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder for backups</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Privacy</name>
    <message>
        <source>Conversations that are private now could then be read by the assistants and services you connect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrivacyTab</name>
    <message>
        <source>Your wings will be listed here once you have imported something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet, so assistants cannot import any file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants cannot search, read or count a private wing, or learn that it exists. This cannot take back what they have already read, or stop one that may open any file on your computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants may ask Palazzo to import files from these folders, and from no others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders they may import from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop allowing {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep {0} private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants can see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that assistants may import from</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuickSearch</name>
    <message>
        <source>Search your palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy with source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Palazzo and import your chats first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other words, or describe what it was about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches well. These come closest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied with its source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReceiptView</name>
    <message>
        <source>Import this again, with everything in it that you erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back what I erased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported, but some of it could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could not be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems and notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recommendation</name>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the model for many languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly not in English?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model for many languages will understand your chats better. It is {0:,.0f} MB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RelatedPanel</name>
    <message>
        <source>Related conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is close in meaning so far.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Structure report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking inside…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shows how the file is laid out, with none of its words. If you report the problem, paste it in. Palazzo sends it nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RerankingPage</name>
    <message>
        <source>Turn off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second model can read the {0} best results of a search and put them in a better order. It never changes what they say. The command line and your assistants follow the same choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls that left this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranking sends nothing from this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches and excerpts are sent to {0}. Private wings are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable PALAZZO_RERANK sets this, whatever is chosen below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw consent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message>
        <source>Checking and restoring the backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace goes back to how it was then. Rooms in this backup: {0}. Anything you have erased since comes back.

Your palace as it is now is kept among your backups, so nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the backup of {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo backups (*{0});;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranking by a language model is off until you choose it again in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your vector server is not used until you choose it again in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder is watched until you switch that on again on the Import page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants may import from no folder until you allow it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace is back as it was on {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The palace that could not be read is kept in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go back, restore the backup marked “Before a restore”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms that you had erased, and that are back: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultList</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it matched: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Said {0} times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other branch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoomMenu</name>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a wing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for any AI…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge with another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoomTree</name>
    <message>
        <source>Select all its conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private: assistants cannot read this wing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scale</name>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Clear the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by a word, or by what it was about</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message>
        <source>Copy for any AI…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reranking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other words, or describe what the conversation was about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter may be hiding it. Try removing one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches well. These come closest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try  “exact words”   -word   from:You   after:2025</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ ↓ to choose, Enter to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search did not work</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SendingBadge</name>
    <message>
        <source>Searches are sent to {0} for reranking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShelfSection</name>
    <message>
        <source>Back up now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up to a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is your whole palace in one file, private wings included. It holds no keys or passwords.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A palace that was set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of reach, or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the backup of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo backups (*{0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import is running. Let it finish or stop it, then restore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}

This cannot be undone, and your palace is not touched. A file on a drive that is not connected is only taken off this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this backup?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>No date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note, a wing or an export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpaceSection</name>
    <message>
        <source>Free up space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes your palace as small as it can be. Every word is kept, even where it is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeing up space…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was nothing to free. Your palace takes {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed {0}. Your palace now takes {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages that repeat another, and show once in search: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextWidget</name>
    <message>
        <source>Copy this message exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TidyDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tidying</name>
    <message>
        <source>Write a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New wing “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a wing, or name a new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a wing for “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a wing for {0} conversations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved “{0}” to “{1}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved {0} conversations to “{1}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to “{0}”, which is not private?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed to “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps this name when you import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned {0} conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpinned “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpinned {0} conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored {0} conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archived “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archived {0} conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved “{0}” to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved {0} conversations to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” joins the one that you choose, which keeps its name and wing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These {0} conversations become one, with the name and wing of the one that you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the message that the second part begins with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split off “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This message and all after it become a conversation of their own. Give it a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (continued)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into “{0}”, which is not private?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged into “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created the wing “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wing holds the conversations of one person, project or topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later imports for this wing still find it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything in {0} goes to the wing that you choose, and so do later imports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made {0} private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let assistants read {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let assistants read {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let them read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged {0} into “{1}”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopicCard</name>
    <message>
        <source>Sort conversations into “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the wing “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} for a wing you have</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopicsPage</name>
    <message>
        <source>Undo the last sorting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo can group conversations that belong to no project or person into wings. Change any name, and untick what you don’t want. Conversations that you placed yourself, or made private, are never moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for topics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing moves until you agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort new conversations automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They go into the topic wings that you have accepted, if they fit one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics can be found once search by meaning is ready. Its progress is in the sidebar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversations that are left have too little in common. Come back when there are more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No topics to suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats that you import from an AI assistant can be sorted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics could not be found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} will not be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be sorted until ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversations sorted by topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} moved back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversations</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the conversation here…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:,} of {1:,} MB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrashPage</name>
    <message>
        <source>Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the trash…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive and trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you or an assistant delete waits here, unseen by assistants, until you erase it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you archive is kept, but left out of searches and lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trash is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is archived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out of the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:,} of {1:,} selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took {0} out of the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved {0} to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone. The words leave every file of your palace, with their earlier wordings and the facts drawn from them. Importing the same export will not bring them back unless you ask.

Your exports and backups are not changed. Palazzo will tell you which backups still hold them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase {0} for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrayIcon</name>
    <message>
        <source>Palazzo met a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything was imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} added. The window has the receipt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved to your palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} from {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrayMenu</name>
    <message>
        <source>Open Palazzo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick search…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing: {0}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop importing and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting the model: {0}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your palace is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to date: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, found by keyword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused: {1:,} of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing: {1:,} of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume indexing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry search by meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download search by meaning ({0} MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause indexing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TraySection</name>
    <message>
        <source>Start in the tray when I log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running when I close the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notify me when auto-save has saved a chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tray and start-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo’s icon, near the clock, keeps quick search at hand while the window is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desktop has no tray, so Palazzo starts with its window, and closing it quits.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UndoHistory</name>
    <message>
        <source>There is nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone, except for conversations that have been changed since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UndoToast</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VectorConsent</name>
    <message>
        <source>A list of numbers (a vector) for each passage of your chats, now and as you add more, and one for each search. It is not text, but a program can work out much of a passage’s meaning from it. For example:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send your search index to this server?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your words, titles, names and dates, and anything in a private wing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VectorSign</name>
    <message>
        <source>Index server is not working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index is sent to a server</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VectorStoreSection</name>
    <message>
        <source>On this computer, built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer, exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Chroma server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Qdrant server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL with pgvector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the search index is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave empty if there is none, or to keep the saved one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password or key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers (vectors) that let Palazzo search by meaning. Most people need not change this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is sent to {0} until you agree. Search runs on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not working, so search runs on this computer. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use: {0}. Vectors sent there: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old copy at {0} is not removed yet. Palazzo keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual choice. Nothing leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses less disk space, but is slower in a very large palace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a server that you run or trust. It gets numbers, never text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing with a made-up vector. Nothing from your palace is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works: the server stored, found and removed a made-up vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no keyring, so the password is forgotten when Palazzo stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search index changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the owner of {0} to delete “{1}”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WatchingTab</name>
    <message>
        <source>Watch {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo can keep new chats as they appear on this computer, even while this window is closed. It looks only in the places that you turn on, and never changes anything there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat exports that you download. Other files are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your sessions, which {0} deletes after 30 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chats in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching for chat exports. What is found appears under History.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching. {0} has no chats on this computer yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chat file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chat files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Understand many languages, not only English (a larger model)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find anything you ever asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palazzo keeps your chats word for word, and finds them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of yours leaves this computer. To search by meaning, Palazzo downloads one {0} MB model, once, with your first import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of yours leaves this computer, not even to search by meaning.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WingList</name>
    <message>
        <source>Wings and their conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your conversations will appear here, in a wing for each source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversations selected: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WingMap</name>
    <message>
        <source>Map of wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WingMenu</name>
    <message>
        <source>Write a note here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into a wing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let assistants read it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorkingSection</name>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>YearGrid</name>
    <message>
        <source>Calendar of activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move. Enter chooses the day, and Shift+Enter its month.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_Entries</name>
    <message>
        <source>Whole conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put here by {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
