<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutMeSection</name>
    <message>
        <source>About me</source>
        <translation>关于我</translation>
    </message>
    <message>
        <source>What you do, what you are working on, how you like your answers…</source>
        <translation>你的职业、正在做的事、喜欢什么样的回答…</translation>
    </message>
    <message>
        <source>A few lines for the assistants that you connect to this palace. Saved as you type.</source>
        <translation>写几句话，给连接到这座宫殿的助手看。边输入边保存。</translation>
    </message>
    <message>
        <source>Changed “About me”</source>
        <translation>已修改“关于我”</translation>
    </message>
</context>
<context>
    <name>ActionsButton</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>ActivityTab</name>
    <message>
        <source>Clear…</source>
        <translation>清空…</translation>
    </message>
    <message>
        <source>When an assistant searches or reads your palace, you will see here what it received.</source>
        <translation>助手搜索或读取你的宫殿后，这里会显示它得到了什么。</translation>
    </message>
    <message>
        <source>No activity yet</source>
        <translation>还没有活动</translation>
    </message>
    <message>
        <source>message</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>Received {0}</source>
        <translation>得到 {0}</translation>
    </message>
    <message>
        <source>Received nothing</source>
        <translation>没有得到内容</translation>
    </message>
    <message>
        <source>Searched for “{0}”</source>
        <translation>搜索了“{0}”</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>进行了搜索</translation>
    </message>
    <message>
        <source>Read a message</source>
        <translation>读取了一条消息</translation>
    </message>
    <message>
        <source>Read messages</source>
        <translation>读取了多条消息</translation>
    </message>
    <message>
        <source>Read part of a conversation</source>
        <translation>读取了对话的一部分</translation>
    </message>
    <message>
        <source>What assistants asked for, and the conversations that they were given text from.</source>
        <translation>助手查询过什么，又从哪些对话得到了文字。</translation>
    </message>
    <message>
        <source>Gathered excerpts for a question</source>
        <translation>为一个问题收集了摘录</translation>
    </message>
    <message>
        <source>Read its briefing</source>
        <translation>读取了情况介绍</translation>
    </message>
    <message>
        <source>Scanned the list of conversations and their topics</source>
        <translation>浏览了对话及其主题的列表</translation>
    </message>
    <message>
        <source>Looked through messages</source>
        <translation>翻阅了消息</translation>
    </message>
    <message>
        <source>Checked whether something is already kept</source>
        <translation>检查了某项内容是否已保存</translation>
    </message>
    <message>
        <source>Looked up facts</source>
        <translation>查询了事实</translation>
    </message>
    <message>
        <source>Looked at a timeline of facts</source>
        <translation>查看了事实的时间线</translation>
    </message>
    <message>
        <source>Looked at the names of wings and recent conversations</source>
        <translation>查看了分区和最近对话的名称</translation>
    </message>
    <message>
        <source>Listed the wings</source>
        <translation>列出了分区</translation>
    </message>
    <message>
        <source>Listed conversations</source>
        <translation>列出了对话</translation>
    </message>
    <message>
        <source>Listed the wings and their conversations</source>
        <translation>列出了分区及其对话</translation>
    </message>
    <message>
        <source>Counted the facts</source>
        <translation>统计了事实</translation>
    </message>
    <message>
        <source>Read a diary</source>
        <translation>读取了日记</translation>
    </message>
    <message>
        <source>Open “{0}” in {1}</source>
        <translation>打开 {1} 中的“{0}”</translation>
    </message>
    <message>
        <source>The list starts afresh. Your conversations are not touched.</source>
        <translation>列表将重新开始记录，你的对话不受影响。</translation>
    </message>
    <message>
        <source>Clear the activity list?</source>
        <translation>清空活动列表？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>AddMenu</name>
    <message>
        <source>Write a note…</source>
        <translation>写笔记…</translation>
    </message>
    <message>
        <source>New wing…</source>
        <translation>新建分区…</translation>
    </message>
    <message>
        <source>Import an export…</source>
        <translation>导入对话…</translation>
    </message>
</context>
<context>
    <name>Adder</name>
    <message>
        <source>Where the model is</source>
        <translation>模型的来源</translation>
    </message>
    <message>
        <source>By name, from Hugging Face</source>
        <translation>按名称从 Hugging Face 添加</translation>
    </message>
    <message>
        <source>From a folder</source>
        <translation>从文件夹添加</translation>
    </message>
    <message>
        <source>From {0}</source>
        <translation>从 {0} 添加</translation>
    </message>
    <message>
        <source>The model’s name</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>The program’s address</source>
        <translation>程序的地址</translation>
    </message>
    <message>
        <source>The program’s search models</source>
        <translation>程序中的搜索模型</translation>
    </message>
    <message>
        <source>No models listed</source>
        <translation>没有列出模型</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Checking and copying the model…</source>
        <translation>正在检查并复制模型…</translation>
    </message>
    <message>
        <source>Any sentence-transformers model. Palazzo never runs a model’s own code.</source>
        <translation>任何 sentence-transformers 模型均可。Palazzo 绝不运行模型自带的代码。</translation>
    </message>
    <message>
        <source>For a computer that is never online: a sentence-transformers model, or one from the model folder of Palazzo on another computer. It is copied.</source>
        <translation>适用于从不联网的电脑：可选 sentence-transformers 模型，或另一台电脑上 Palazzo 模型文件夹中的模型。模型会被复制过来。</translation>
    </message>
    <message>
        <source>It must run on this computer, because it reads every message.</source>
        <translation>它会读取每一条消息，所以必须在本机运行。</translation>
    </message>
    <message>
        <source>{0} has no search model yet. Download one there, such as nomic-embed-text.</source>
        <translation>{0} 中还没有搜索模型。请先在那里下载一个，例如 nomic-embed-text。</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>正在获取模型列表…</translation>
    </message>
    <message>
        <source>Name a model first.</source>
        <translation>请先填写模型名称。</translation>
    </message>
    <message>
        <source>Looking for the model…</source>
        <translation>正在查找模型…</translation>
    </message>
    <message>
        <source>Trying it…</source>
        <translation>正在试用…</translation>
    </message>
    <message>
        <source>Choose a model’s folder</source>
        <translation>选择模型所在的文件夹</translation>
    </message>
    <message>
        <source>“{0}” is in the list above. Press Use to search with it.</source>
        <translation>“{0}”已在上方列表中。点“使用”即可用它搜索。</translation>
    </message>
    <message>
        <source>Stopped. Add it again to go on.</source>
        <translation>已停止。再次添加即可继续。</translation>
    </message>
</context>
<context>
    <name>AddingTab</name>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a project…</source>
        <translation>选择项目…</translation>
    </message>
    <message>
        <source>Paste text…</source>
        <translation>粘贴文字…</translation>
    </message>
    <message>
        <source>Order of WhatsApp dates</source>
        <translation>WhatsApp 日期的顺序</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>自动判断</translation>
    </message>
    <message>
        <source>Day first: 31/12</source>
        <translation>日在前：31/12</translation>
    </message>
    <message>
        <source>Month first: 12/31</source>
        <translation>月在前：12/31</translation>
    </message>
    <message>
        <source>Year first: 26/12/31</source>
        <translation>年在前：26/12/31</translation>
    </message>
    <message>
        <source>Pictures and files</source>
        <translation>图片和文件</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不保留</translation>
    </message>
    <message>
        <source>If they take over 100 MB, Palazzo asks first.</source>
        <translation>超过 100 MB 时，Palazzo 会先询问。</translation>
    </message>
    <message>
        <source>An unpacked export</source>
        <translation>已解压的导出文件</translation>
    </message>
    <message>
        <source>A project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Its notes and code, without key files or what Git ignores.</source>
        <translation>项目的笔记和代码，不含密钥文件和 Git 忽略的内容。</translation>
    </message>
    <message>
        <source>A folder of conversations or documents.</source>
        <translation>存放对话或文档的文件夹。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Anything that you have copied, kept as a note.</source>
        <translation>你复制的任何内容，保存为笔记。</translation>
    </message>
    <message>
        <source>WhatsApp dates</source>
        <translation>WhatsApp 日期</translation>
    </message>
    <message>
        <source>Set this if a receipt says they were unclear. Undo that import first.</source>
        <translation>如果导入结果说日期不明确，请在此设置，并先撤销那次导入。</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose a project</source>
        <translation>选择项目</translation>
    </message>
</context>
<context>
    <name>AdvancedPage</name>
    <message>
        <source>Palazzo works well without changing any of these.</source>
        <translation>不更改这些设置，Palazzo 也能很好地工作。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Did you mean “{0}”?</source>
        <translation>你要找的是“{0}”吗？</translation>
    </message>
    <message>
        <source>Use “Many languages” (a download of {0:,.0f} MB)</source>
        <translation>使用“多语言”（需下载 {0:,.0f} MB）</translation>
    </message>
    <message>
        <source>The new model is getting ready. The sidebar shows how far it is.</source>
        <translation>新模型正在准备中，侧栏会显示进度。</translation>
    </message>
</context>
<context>
    <name>AnswersPage</name>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>由谁回答</translation>
    </message>
    <message>
        <source>Asking sends nothing from this computer.</source>
        <translation>提问不会从本机发出任何内容。</translation>
    </message>
    <message>
        <source>Ask finds the excerpts that bear on your question. A language model can also write an answer from them, and cite them. With Ollama or LM Studio it runs on this computer.</source>
        <translation>“提问”会找出与你的问题有关的摘录。语言模型还可以据此写出回答并注明出处。使用 Ollama 或 LM Studio 时，模型在本机运行。</translation>
    </message>
    <message>
        <source>Questions and excerpts are sent to {0}. Private wings are not.</source>
        <translation>问题和摘录会发送给 {0}，私密分区不会。</translation>
    </message>
    <message>
        <source>The variable PALAZZO_ASK sets this, whatever is chosen below.</source>
        <translation>此项由环境变量 PALAZZO_ASK 决定，与下面的选择无关。</translation>
    </message>
    <message>
        <source>It works: it answered an invented question correctly.</source>
        <translation>一切正常：它答对了一个虚构的问题。</translation>
    </message>
    <message>
        <source>Send your questions to {0}?</source>
        <translation>把你的问题发送给 {0}？</translation>
    </message>
    <message>
        <source>For each question: the question, and about 3,000 words of your conversations, with their speakers, dates and titles. A follow-up also sends the last three questions and answers. For example:</source>
        <translation>每次提问都会发送：问题本身，以及约 3,000 词的对话内容，附带发言人、日期和标题。追问时还会发送最近三轮问答。例如：</translation>
    </message>
    <message>
        <source>Anything in a private wing. Passwords, keys and card numbers that Palazzo recognises are masked.</source>
        <translation>私密分区中的任何内容。Palazzo 能识别的密码、密钥和卡号会被遮盖。</translation>
    </message>
</context>
<context>
    <name>AppearanceSection</name>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Follow your computer’s setting, or always be light or dark.</source>
        <translation>跟随电脑的设置，或始终使用浅色或深色。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
</context>
<context>
    <name>AskPage</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>For example: “Which books was I recommended?” Palazzo gathers what was said, word for word, from all your conversations.</source>
        <translation>例如：“别人给我推荐过哪些书？”Palazzo 会从你的所有对话中一字不差地收集相关内容。</translation>
    </message>
    <message>
        <source>Ask your palace a question</source>
        <translation>向你的宫殿提问</translation>
    </message>
    <message>
        <source>You get the excerpts themselves. Nothing leaves this computer.</source>
        <translation>你会看到原文摘录。任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Answers are by {0}. Your question and its excerpts are sent to {1}.</source>
        <translation>由 {0} 回答。你的问题和相关摘录会发送给 {1}。</translation>
    </message>
    <message>
        <source>Answers are by {0}. Nothing leaves this computer.</source>
        <translation>由 {0} 回答。任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Have a model write answers</source>
        <translation>让模型撰写回答</translation>
    </message>
    <message>
        <source>Ask a follow-up question</source>
        <translation>继续追问</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <translation>提一个问题</translation>
    </message>
</context>
<context>
    <name>AssistantCard</name>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connect again…</source>
        <translation>重新连接…</translation>
    </message>
    <message>
        <source>Each conversation is kept word for word as it goes on.</source>
        <translation>每次对话都会边进行边一字不差地保存。</translation>
    </message>
    <message>
        <source>It can add notes, and move or delete things; what it deletes goes to the trash. Off, it can only read.</source>
        <translation>它可以添加笔记、移动或删除内容，删除的内容会进回收站。关闭后它只能读取。</translation>
    </message>
    <message>
        <source>This applies at once. Restart {0} so that it knows.</source>
        <translation>立即生效。请重启 {0}，让它得知这一变化。</translation>
    </message>
    <message>
        <source>Basic abilities only</source>
        <translation>仅提供基本功能</translation>
    </message>
    <message>
        <source>For small models, which are confused when they can do too much.</source>
        <translation>适合小模型，功能太多会让它们混乱。</translation>
    </message>
    <message>
        <source>Save {0} conversations automatically</source>
        <translation>自动保存 {0} 的对话</translation>
    </message>
    <message>
        <source>Brief it as each conversation starts</source>
        <translation>每次对话开始时向它介绍情况</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Restart {0} to finish. The conversations that were saved stay in your palace.</source>
        <translation>重启 {0} 即可完成。已保存的对话仍留在你的宫殿里。</translation>
    </message>
    <message>
        <source>It works: {0} can reach your palace.</source>
        <translation>一切正常：{0} 可以访问你的宫殿。</translation>
    </message>
    <message>
        <source>Connect {0}</source>
        <translation>连接 {0}</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test the connection of {0}</source>
        <translation>测试 {0} 的连接</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Disconnect {0}</source>
        <translation>断开 {0} 的连接</translation>
    </message>
    <message>
        <source>Last saved {0}.</source>
        <translation>上次保存于 {0}。</translation>
    </message>
    <message>
        <source>Its settings cannot be read</source>
        <translation>无法读取它的设置</translation>
    </message>
    <message>
        <source>Connected to another palace, or to another copy of Palazzo</source>
        <translation>已连接到另一座宫殿，或另一份 Palazzo</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Not found on this computer</source>
        <translation>本机上未找到</translation>
    </message>
    <message>
        <source>Restart {0} for this to take effect.</source>
        <translation>重启 {0} 后生效。</translation>
    </message>
    <message>
        <source>May change the palace</source>
        <translation>允许修改宫殿</translation>
    </message>
    <message>
        <source>It is told your About me, current facts and recent topics, and nothing private.</source>
        <translation>它会得知你的“关于我”、当前事实和近期主题，不含任何私密内容。</translation>
    </message>
    <message>
        <source>One more step: {0}</source>
        <translation>还差一步：{0}</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
</context>
<context>
    <name>Assistants</name>
    <message>
        <source>Another assistant</source>
        <translation>其他助手</translation>
    </message>
</context>
<context>
    <name>AssistantsPage</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>助手</translation>
    </message>
</context>
<context>
    <name>AutomaticBackups</name>
    <message>
        <source>The automatic backup failed. {0}</source>
        <translation>自动备份失败。{0}</translation>
    </message>
</context>
<context>
    <name>BackupListSection</name>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Back up to a file…</source>
        <translation>备份到文件…</translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation>从文件恢复…</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>正在备份</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>还没有备份。</translation>
    </message>
    <message>
        <source>Each is your whole palace in one file, private wings included. It holds no keys for other services.</source>
        <translation>每个备份都是包含整个宫殿的单个文件，私密分区也在其中，但不含其他服务的密钥。</translation>
    </message>
    <message>
        <source>Your backups</source>
        <translation>你的备份</translation>
    </message>
    <message>
        <source>A palace that was set aside</source>
        <translation>被搁置的宫殿</translation>
    </message>
    <message>
        <source>Out of reach, or damaged</source>
        <translation>无法访问，或已损坏</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>升级之前</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>恢复之前</translation>
    </message>
    <message>
        <source>Made by you</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>已加密</translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation>未加密</translation>
    </message>
    <message>
        <source>In “{0}”</source>
        <translation>位于“{0}”</translation>
    </message>
    <message>
        <source>Restore the backup of {0}</source>
        <translation>恢复 {0} 的备份</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show {0}</source>
        <translation>显示 {0}</translation>
    </message>
    <message>
        <source>Delete {0}</source>
        <translation>删除 {0}</translation>
    </message>
    <message>
        <source>Palazzo backups (*{0})</source>
        <translation>Palazzo 备份 (*{0})</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>保存备份</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>已备份</translation>
    </message>
    <message>
        <source>An import is running. Let it finish or stop it, then restore.</source>
        <translation>正在导入。请等它完成或停止它，再恢复。</translation>
    </message>
    <message>
        <source>{0}

This cannot be undone, and your palace is not touched. A file on a drive that is not connected is only taken off this list.</source>
        <translation>{0}

此操作无法撤销，你的宫殿不受影响。如果文件所在的磁盘未连接，只会把它从此列表中去掉。</translation>
    </message>
    <message>
        <source>Delete this backup?</source>
        <translation>删除这份备份？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Let {0} have a copy of your palace?</source>
        <translation>让 {0} 持有你宫殿的副本？</translation>
    </message>
    <message>
        <source>{0} copies this folder off your computer. What Palazzo saves there is not encrypted, and includes your private wings.</source>
        <translation>{0} 会把这个文件夹复制到你的电脑之外。Palazzo 存在那里的内容没有加密，且包含你的私密分区。</translation>
    </message>
    <message>
        <source>{0} copies this folder off your computer. Your backups there are encrypted with your password.</source>
        <translation>{0} 会把此文件夹复制到这台电脑之外。那里的备份已用你的密码加密。</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>使用此文件夹</translation>
    </message>
    <message>
        <source>Your palace was restored</source>
        <translation>你的宫殿已恢复</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>备份未能恢复</translation>
    </message>
</context>
<context>
    <name>BackupsPage</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Click a day or a month</source>
        <translation>点击某一天或某个月</translation>
    </message>
    <message>
        <source>Earlier year</source>
        <translation>上一年</translation>
    </message>
    <message>
        <source>Later year</source>
        <translation>下一年</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
</context>
<context>
    <name>CheckupSection</name>
    <message>
        <source>Check my palace</source>
        <translation>检查我的宫殿</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Go to Backups</source>
        <translation>前往“备份”</translation>
    </message>
    <message>
        <source>Check-up</source>
        <translation>体检</translation>
    </message>
    <message>
        <source>Your saved words</source>
        <translation>你保存的文字</translation>
    </message>
    <message>
        <source>Pictures and files</source>
        <translation>图片和文件</translation>
    </message>
    <message>
        <source>Search by meaning</source>
        <translation>语义搜索</translation>
    </message>
    <message>
        <source>Fast search in a large palace</source>
        <translation>大型宫殿的快速搜索</translation>
    </message>
    <message>
        <source>Space to save more</source>
        <translation>剩余存储空间</translation>
    </message>
    <message>
        <source>Wings, conversations and their links</source>
        <translation>分区、对话及其关联</translation>
    </message>
    <message>
        <source>Search by words</source>
        <translation>按字词搜索</translation>
    </message>
    <message>
        <source>Conversations’ labels for assistants</source>
        <translation>供助手使用的对话标签</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>抹除</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要处理</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Makes sure that everything you saved can be read and found. Checking changes none of it.</source>
        <translation>确认你保存的一切都能读取、都能找到。检查不会改动任何内容。</translation>
    </message>
    <message>
        <source>Checking… A large palace takes a few minutes.</source>
        <translation>正在检查…较大的宫殿需要几分钟。</translation>
    </message>
    <message>
        <source>Repairing… A large palace takes a few minutes.</source>
        <translation>正在修复…较大的宫殿需要几分钟。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再次检查</translation>
    </message>
</context>
<context>
    <name>ChoiceDialog</name>
    <message>
        <source>Type to narrow the list</source>
        <translation>输入文字以筛选列表</translation>
    </message>
    <message>
        <source>There is nothing to choose.</source>
        <translation>没有可选的项目。</translation>
    </message>
</context>
<context>
    <name>ChoiceForm</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Download this model</source>
        <translation>下载此模型</translation>
    </message>
    <message>
        <source>Remove this model</source>
        <translation>移除此模型</translation>
    </message>
    <message>
        <source>Best for this computer: {0} ({1})</source>
        <translation>最适合本机：{0}（{1}）</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>See its prices</source>
        <translation>查看价格</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Choose one, or type its name</source>
        <translation>选择一个，或输入名称</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>粘贴你的密钥</translation>
    </message>
    <message>
        <source>If it needs one</source>
        <translation>如有需要再填写</translation>
    </message>
    <message>
        <source>Get a key from {0}</source>
        <translation>从 {0} 获取密钥</translation>
    </message>
    <message>
        <source>Get {0}</source>
        <translation>获取 {0}</translation>
    </message>
    <message>
        <source>For English. It sends nothing, and is downloaded once ({0} MB) unless it came with Palazzo.</source>
        <translation>适用于英文。它不会发送任何内容；若未随 Palazzo 提供，只需下载一次（{0} MB）。</translation>
    </message>
    <message>
        <source>Needs an API key, and is paid for by use, apart from any subscription: usually a few cents a time, or less. You are asked before any of your words are sent.</source>
        <translation>需要 API 密钥，按用量付费，不包含在订阅中：每次通常只要几美分或更少。发送你的任何文字之前都会先征得你的同意。</translation>
    </message>
    <message>
        <source>A model in the Ollama app. Its cloud models leave this computer, so you are asked first.</source>
        <translation>使用 Ollama 应用中的模型。它的云端模型会把内容发到本机之外，所以会先征得你的同意。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Start its server first. With LM Link on, it may pass requests to your other computers.</source>
        <translation>请先启动它的服务器。如果开启了 LM Link，它可能把请求转给你的其他电脑。</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation>其他兼容 OpenAI 的服务器</translation>
    </message>
    <message>
        <source>If the address is not this computer, you are asked before any of your words are sent.</source>
        <translation>如果地址不是本机，发送你的任何文字之前都会先征得你的同意。</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>使用这个</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>This computer has no password store, so the key is forgotten when you quit Palazzo. Enter it again then.</source>
        <translation>本机没有密码库，退出 Palazzo 后密钥就会被忘记，届时请重新输入。</translation>
    </message>
    <message>
        <source>The key is saved in this computer’s password store.</source>
        <translation>密钥已存入本机的密码库。</translation>
    </message>
    <message>
        <source>Saving the key…</source>
        <translation>正在保存密钥…</translation>
    </message>
    <message>
        <source>The key is forgotten.</source>
        <translation>密钥已清除。</translation>
    </message>
    <message>
        <source>model</source>
        <translation>个模型</translation>
    </message>
    <message>
        <source>models</source>
        <translation>个模型</translation>
    </message>
    <message>
        <source>{0} has {1}.</source>
        <translation>{0} 有 {1}。</translation>
    </message>
    <message>
        <source>These run in the cloud: {0}.</source>
        <translation>这些在云端运行：{0}。</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>正在获取模型列表…</translation>
    </message>
    <message>
        <source>Stopped. Download it again to go on from there.</source>
        <translation>已停止。再次下载即可从中断处继续。</translation>
    </message>
    <message>
        <source>Ollama is downloading the model…</source>
        <translation>Ollama 正在下载模型…</translation>
    </message>
    <message>
        <source>Removing the model…</source>
        <translation>正在移除模型…</translation>
    </message>
    <message>
        <source>Choose a model first.</source>
        <translation>请先选择模型。</translation>
    </message>
    <message>
        <source>Remove “{0}” from Ollama?</source>
        <translation>从 Ollama 中移除“{0}”？</translation>
    </message>
    <message>
        <source>Other programs that use it lose it too.</source>
        <translation>其他使用它的程序也将无法再用。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Getting the model…</source>
        <translation>正在获取模型…</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>没有发送任何内容。</translation>
    </message>
    <message>
        <source>It answers, but got an easy example wrong. A larger model may do better.</source>
        <translation>它有回应，但排错了一个简单的例子。更大的模型也许更好。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
</context>
<context>
    <name>ConnectDialog</name>
    <message>
        <source>Connect {0}?</source>
        <translation>连接{0}？</translation>
    </message>
    <message>
        <source>Make all private</source>
        <translation>全部设为私密</translation>
    </message>
    <message>
        <source>Mask passwords, keys and card numbers</source>
        <translation>遮盖密码、密钥和卡号</translation>
    </message>
    <message>
        <source>Palazzo knows them by their shape and the words around, and can miss one.</source>
        <translation>Palazzo 根据形式和上下文识别它们，可能会有遗漏。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Turn on what should stay private</source>
        <translation>开启需要保持私密的分区</translation>
    </message>
    <message>
        <source>To hide a single conversation, open it and choose Make private.</source>
        <translation>要隐藏单个对话，请打开它并选择“设为私密”。</translation>
    </message>
    <message>
        <source>What it will see</source>
        <translation>它能看到什么</translation>
    </message>
    <message>
        <source>Search and read.</source>
        <translation>搜索和阅读。</translation>
    </message>
    <message>
        <source>What it writes bears its own name, and what it deletes waits in your trash.</source>
        <translation>它写下的内容会署上它自己的名字，删除的内容会留在回收站。</translation>
    </message>
    <message>
        <source>Also add, move and delete things</source>
        <translation>还可以添加、移动和删除内容</translation>
    </message>
    <message>
        <source>What it reads becomes part of your conversation with it, so it goes to the company that makes or runs it. That cannot be taken back. The Activity tab lists what it was given.</source>
        <translation>它读到的内容会成为你与它对话的一部分，因此会发送给制作或运营它的公司，且无法收回。“活动”标签页会列出它收到的内容。</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>它可以做什么</translation>
    </message>
    <message>
        <source>Where your words go</source>
        <translation>你的内容会去哪里</translation>
    </message>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>{0}, your About me and facts, and what you import later.</source>
        <translation>{0}、你的“关于我”和事实，以及之后导入的内容。</translation>
    </message>
    <message>
        <source>Hidden from it: {0}.</source>
        <translation>对它隐藏：{0}。</translation>
    </message>
    <message>
        <source>Nothing is private yet.</source>
        <translation>目前没有私密内容。</translation>
    </message>
    <message>
        <source>every wing</source>
        <translation>所有分区</translation>
    </message>
    <message>
        <source>Made every wing private</source>
        <translation>已将所有分区设为私密</translation>
    </message>
</context>
<context>
    <name>ConnectionsTab</name>
    <message>
        <source>A connected assistant can search your palace, except its private wings. What it reads becomes part of your conversation with it, so it goes to the company that makes or runs that assistant.</source>
        <translation>已连接的助手可以搜索你的宫殿，私密分区除外。它读到的内容会成为你们对话的一部分，因此会传到开发或运营该助手的公司。</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>Not found on this computer: {0}.</source>
        <translation>本机上未找到：{0}。</translation>
    </message>
    <message>
        <source>No assistant was found on this computer. Install one, and it appears here: {0}.</source>
        <translation>本机上没有找到助手。安装以下任意一个后，它就会出现在这里：{0}。</translation>
    </message>
    <message>
        <source>Settings to paste</source>
        <translation>要粘贴的设置</translation>
    </message>
    <message>
        <source>May change the palace</source>
        <translation>允许修改宫殿</translation>
    </message>
    <message>
        <source>For every assistant that is connected this way.</source>
        <translation>适用于所有以这种方式连接的助手。</translation>
    </message>
    <message>
        <source>Copy settings…</source>
        <translation>复制设置…</translation>
    </message>
    <message>
        <source>Copy these settings, and paste them into its own, where it adds outside tools. It may call that “MCP”.</source>
        <translation>复制这些设置，粘贴到它自己的设置中添加外部工具的地方。那里可能叫“MCP”。</translation>
    </message>
    <message>
        <source>another assistant</source>
        <translation>其他助手</translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation>复制设置</translation>
    </message>
    <message>
        <source>Any other assistant</source>
        <translation>其他任何助手</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>ConsentDialog</name>
    <message>
        <source>Send to another computer?</source>
        <translation>发送到另一台电脑？</translation>
    </message>
    <message>
        <source>This address is not encrypted: others on the network could read what is sent.</source>
        <translation>此地址未加密：网络上的其他人可能读到发送的内容。</translation>
    </message>
    <message>
        <source>Don’t send</source>
        <translation>不发送</translation>
    </message>
    <message>
        <source>Agree and send</source>
        <translation>同意并发送</translation>
    </message>
    <message>
        <source>What is sent</source>
        <translation>会发送什么</translation>
    </message>
    <message>
        <source>To whom</source>
        <translation>发送给谁</translation>
    </message>
    <message>
        <source>What is never sent</source>
        <translation>绝不发送什么</translation>
    </message>
</context>
<context>
    <name>ContentsFilter</name>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Tool output</source>
        <translation>工具输出</translation>
    </message>
</context>
<context>
    <name>ConversationPage</name>
    <message>
        <source>This conversation cannot be opened</source>
        <translation>无法打开此对话</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save or print</source>
        <translation>保存或打印</translation>
    </message>
    <message>
        <source>Go to date</source>
        <translation>跳到日期</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>返回（Esc）</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>message</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>In the archive</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>在回收站中</translation>
    </message>
    <message>
        <source>Hidden from assistants</source>
        <translation>对助手隐藏</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Copy all, exactly as stored</source>
        <translation>全部复制（按存储原样）</translation>
    </message>
    <message>
        <source>Copy for any AI…</source>
        <translation>复制给任意 AI…</translation>
    </message>
    <message>
        <source>Conversation copied</source>
        <translation>已复制对话</translation>
    </message>
    <message>
        <source>Text size: {0}%</source>
        <translation>文字大小：{0}%</translation>
    </message>
</context>
<context>
    <name>CopyDialog</name>
    <message>
        <source>Copy for any AI</source>
        <translation>复制给任意 AI</translation>
    </message>
    <message>
        <source>Copy them anyway</source>
        <translation>仍然复制</translation>
    </message>
    <message>
        <source>Copy them unmasked</source>
        <translation>不遮盖，原样复制</translation>
    </message>
    <message>
        <source>How much of the size is used</source>
        <translation>已用的篇幅</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Passwords, keys and card numbers in these excerpts will be masked.</source>
        <translation>这些摘录中的密码、密钥和卡号将被遮盖。</translation>
    </message>
    <message>
        <source>Excerpts to copy</source>
        <translation>要复制的摘录</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>character</source>
        <translation>个字符</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>个字符</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>篇幅</translation>
    </message>
    <message>
        <source>Up to {0} characters</source>
        <translation>最多 {0} 个字符</translation>
    </message>
    <message>
        <source>Whole messages, word for word and with their sources, ready to paste into any assistant.</source>
        <translation>完整的消息，一字不差并附上出处，可直接粘贴给任何助手。</translation>
    </message>
    <message>
        <source>Your question and what was said about it, ready to paste into any assistant.</source>
        <translation>你的问题和相关原话，可直接粘贴给任何助手。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Excerpts</source>
        <translation>摘录</translation>
    </message>
    <message>
        <source>Tick the excerpts to copy.</source>
        <translation>请勾选要复制的摘录。</translation>
    </message>
    <message>
        <source>excerpt</source>
        <translation>段摘录</translation>
    </message>
    <message>
        <source>excerpts</source>
        <translation>段摘录</translation>
    </message>
    <message>
        <source>{0} will be copied, in {1:,} characters.</source>
        <translation>将复制 {0}，共 {1:,} 个字符。</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Some come from a private wing ({0}), which assistants never see.</source>
        <translation>其中一些来自私密分区（{0}），助手本来看不到。</translation>
    </message>
    <message>
        <source>{0} will not fit: choose a larger size, or untick others.</source>
        <translation>有 {0} 个放不下：请选择更大的篇幅，或取消勾选其他段落。</translation>
    </message>
    <message>
        <source>Copied {0}, and left out {1}</source>
        <translation>已复制 {0}，略过 {1} 个</translation>
    </message>
    <message>
        <source>Copied {0}</source>
        <translation>已复制 {0}</translation>
    </message>
</context>
<context>
    <name>DateFilter</name>
    <message>
        <source>Any time</source>
        <translation>任何时间</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>过去一周</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>过去一个月</translation>
    </message>
    <message>
        <source>Past year</source>
        <translation>过去一年</translation>
    </message>
    <message>
        <source>Between two days…</source>
        <translation>指定起止日期…</translation>
    </message>
</context>
<context>
    <name>DatePicker</name>
    <message>
        <source>Days with messages</source>
        <translation>有消息的日期</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>{0}, {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
</context>
<context>
    <name>DayWidget</name>
    <message>
        <source>No date</source>
        <translation>没有日期</translation>
    </message>
</context>
<context>
    <name>DaysDialog</name>
    <message>
        <source>Between two days</source>
        <translation>指定起止日期</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>DiariesPage</name>
    <message>
        <source>Assistants with a diary</source>
        <translation>写日记的助手</translation>
    </message>
    <message>
        <source>Newer entries</source>
        <translation>较新的日记</translation>
    </message>
    <message>
        <source>Older entries</source>
        <translation>较早的日记</translation>
    </message>
    <message>
        <source>A connected assistant can keep notes on its own work. Ask it to write in its diary.</source>
        <translation>已连接的助手可以记录自己的工作。让它写一篇日记试试。</translation>
    </message>
    <message>
        <source>No diaries yet</source>
        <translation>还没有日记</translation>
    </message>
    <message>
        <source>Connect an assistant</source>
        <translation>连接助手</translation>
    </message>
    <message>
        <source>{0}–{1} of {2}</source>
        <translation>{0}–{1}，共 {2}</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>篇日记</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>篇日记</translation>
    </message>
    <message>
        <source>Written by {0}</source>
        <translation>由 {0} 撰写</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>阅读全文</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>DownloadProgress</name>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>{0:,} of {1:,} MB</source>
        <translation>{0:,} / {1:,} MB</translation>
    </message>
</context>
<context>
    <name>DropCatcher</name>
    <message>
        <source>Drop to import</source>
        <translation>松开即可导入</translation>
    </message>
    <message>
        <source>It is kept word for word, on this computer.</source>
        <translation>内容会一字不差地保存在本机。</translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Drop your export here</source>
        <translation>把导出的对话拖到这里</translation>
    </message>
    <message>
        <source>The zip file just as it came, or a folder. No need to unpack it.</source>
        <translation>原样的 zip 文件或文件夹都可以，无需解压。</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>“{0}”</source>
        <translation>“{0}”</translation>
    </message>
    <message>
        <source>Made the repeats private</source>
        <translation>已将复述内容设为私密</translation>
    </message>
    <message>
        <source>Merge into “{0}”, which is not private?</source>
        <translation>合并到非私密的“{0}”？</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Assistants can see it</source>
        <translation>助手可见</translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>EditNoteDialog</name>
    <message>
        <source>Edit the note</source>
        <translation>编辑笔记</translation>
    </message>
    <message>
        <source>Search finds the new wording. The old one is kept, and Undo brings it back.</source>
        <translation>搜索会找到新的内容。旧内容仍会保留，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Edited the note</source>
        <translation>已编辑笔记</translation>
    </message>
</context>
<context>
    <name>ErrorBar</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>复制日志</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>What was already saved is safe. Try again, or restart Palazzo. If it keeps happening, copy this log into a report. It holds none of your conversations.</source>
        <translation>已保存的内容是安全的。请重试，或重启 Palazzo。如果问题反复出现，请复制这份日志用于反馈。其中不含你的对话内容。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出了点问题</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>EvidenceView</name>
    <message>
        <source>All excerpts, oldest first</source>
        <translation>全部摘录，从早到晚</translation>
    </message>
    <message>
        <source>Show all {0} excerpts</source>
        <translation>显示全部 {0} 段摘录</translation>
    </message>
    <message>
        <source>Show the nearest excerpts</source>
        <translation>显示最接近的摘录</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Excerpts from “{0}”</source>
        <translation>来自“{0}”的摘录</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>另一个版本</translation>
    </message>
</context>
<context>
    <name>ExportSection</name>
    <message>
        <source>Notes for Obsidian (Markdown)…</source>
        <translation>Obsidian 笔记（Markdown）…</translation>
    </message>
    <message>
        <source>One file for other programs…</source>
        <translation>供其他程序使用的单个文件…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Everything, word for word, in files that open without Palazzo. They include private wings, and are never encrypted.</source>
        <translation>全部内容逐字导出为无需 Palazzo 即可打开的文件。其中包含私密分区，且从不加密。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Choose where the notes go</source>
        <translation>选择笔记的保存位置</translation>
    </message>
    <message>
        <source>Palazzo exports (*.jsonl)</source>
        <translation>Palazzo 导出文件 (*.jsonl)</translation>
    </message>
    <message>
        <source>Save the export</source>
        <translation>保存导出文件</translation>
    </message>
    <message>
        <source>Exported to {0}</source>
        <translation>已导出到 {0}</translation>
    </message>
</context>
<context>
    <name>ExportSteps</name>
    <message>
        <source>How to get your export</source>
        <translation>如何导出对话</translation>
    </message>
    <message>
        <source>Download it within 24 hours, and drop it on this window.</source>
        <translation>在 24 小时内下载，再拖到此窗口。</translation>
    </message>
    <message>
        <source>In ChatGPT, open Settings, then Data controls, and choose Export data.</source>
        <translation>在 ChatGPT 中打开“设置”，进入“数据管理”，选择“导出数据”。</translation>
    </message>
    <message>
        <source>Wait for the email with your link. It can take a few days.</source>
        <translation>等待带有下载链接的邮件，可能需要几天。</translation>
    </message>
    <message>
        <source>In Claude, open Settings, then Privacy, and choose Export data.</source>
        <translation>在 Claude 中打开“Settings”（设置），进入“Privacy”（隐私），选择“Export data”（导出数据）。</translation>
    </message>
    <message>
        <source>Wait for the email with your link.</source>
        <translation>等待带有下载链接的邮件。</translation>
    </message>
    <message>
        <source>Open {0}</source>
        <translation>打开 {0}</translation>
    </message>
</context>
<context>
    <name>FactDialog</name>
    <message>
        <source>Edit this fact</source>
        <translation>编辑此事实</translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation>添加事实</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It has no source conversation, so every connected assistant can read it.</source>
        <translation>它没有来源对话，所以每个已连接的助手都能读到。</translation>
    </message>
    <message>
        <source>It keeps its source, and is as private as that conversation.</source>
        <translation>它保留原来的来源，私密程度与那段对话相同。</translation>
    </message>
    <message>
        <source>Who or what</source>
        <translation>谁或什么</translation>
    </message>
    <message>
        <source>Maya</source>
        <translation>小雅</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>works at</source>
        <translation>就职于</translation>
    </message>
    <message>
        <source>Whom or what</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>图书馆</translation>
    </message>
    <message>
        <source>From (optional)</source>
        <translation>开始（可选）</translation>
    </message>
    <message>
        <source>2024, 2024-03 or 2024-03-14</source>
        <translation>2024、2024-03 或 2024-03-14</translation>
    </message>
    <message>
        <source>Until (optional)</source>
        <translation>结束（可选）</translation>
    </message>
    <message>
        <source>Empty if it still holds</source>
        <translation>仍然成立则留空</translation>
    </message>
    <message>
        <source>Fact changed</source>
        <translation>已修改事实</translation>
    </message>
    <message>
        <source>Fact added</source>
        <translation>已添加事实</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Until {0}</source>
        <translation>截至 {0}</translation>
    </message>
    <message>
        <source>From {0}</source>
        <translation>从 {0} 添加</translation>
    </message>
    <message>
        <source>Since {0}</source>
        <translation>自 {0} 起</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>没有日期</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>From “{0}”</source>
        <translation>来自“{0}”</translation>
    </message>
    <message>
        <source>Added by {0}</source>
        <translation>由 {0} 添加</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Save a copy to open. The copy is not encrypted</source>
        <translation>保存一份副本以便打开。副本不加密</translation>
    </message>
    <message>
        <source>Save the file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>Open in its own program</source>
        <translation>用对应的程序打开</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>No program on this computer opens this kind of file. Save it instead.</source>
        <translation>这台电脑上没有能打开这类文件的程序。请改为保存。</translation>
    </message>
</context>
<context>
    <name>FileChip</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Wing</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>All wings</source>
        <translation>所有分区</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>所有来源</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>发言人</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Exactly “{0}”</source>
        <translation>精确匹配“{0}”</translation>
    </message>
    <message>
        <source>Without {0}</source>
        <translation>不含 {0}</translation>
    </message>
    <message>
        <source>Wing: {0}</source>
        <translation>分区：{0}</translation>
    </message>
    <message>
        <source>From {0}</source>
        <translation>从 {0} 添加</translation>
    </message>
    <message>
        <source>Source: {0}</source>
        <translation>来源：{0}</translation>
    </message>
    <message>
        <source>Before {0}</source>
        <translation>{0} 之前</translation>
    </message>
    <message>
        <source>After {0}</source>
        <translation>{0} 之后</translation>
    </message>
    <message>
        <source>Contains: {0}</source>
        <translation>包含：{0}</translation>
    </message>
    <message>
        <source>Only: {0}</source>
        <translation>仅限：{0}</translation>
    </message>
    <message>
        <source>Remove: {0}</source>
        <translation>移除：{0}</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Filter: {0}</source>
        <translation>筛选：{0}</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find in this conversation</source>
        <translation>在此对话中查找</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Stop finding</source>
        <translation>停止查找</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有匹配</translation>
    </message>
    <message>
        <source>{0:,} of {1}</source>
        <translation>{0:,} / {1}</translation>
    </message>
</context>
<context>
    <name>FoldWidget</name>
    <message>
        <source>Another version</source>
        <translation>另一个版本</translation>
    </message>
    <message>
        <source>message</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>source</source>
        <translation>个来源</translation>
    </message>
    <message>
        <source>sources</source>
        <translation>个来源</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>FoldingSidebar</name>
    <message>
        <source>Wings, which are like folders for conversations</source>
        <translation>分区，相当于对话的文件夹</translation>
    </message>
    <message>
        <source>Search by meaning: see how it is doing</source>
        <translation>语义搜索：查看进展</translation>
    </message>
    <message>
        <source>Close the list of wings</source>
        <translation>关闭分区列表</translation>
    </message>
</context>
<context>
    <name>GlobalShortcut</name>
    <message>
        <source>Other programs need those keys. Hold two of Ctrl, Alt and Shift, and press a letter or Space.</source>
        <translation>其他程序需要这些按键。请按住 Ctrl、Alt、Shift 中的两个，再按一个字母或空格。</translation>
    </message>
    <message>
        <source>Your system or another program already uses those keys. Choose others.</source>
        <translation>系统或其他程序已占用这些按键，请另选一组。</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Download the file, and drop it on this window.</source>
        <translation>下载文件，再拖到此窗口。</translation>
    </message>
    <message>
        <source>Under “All activity data included”, keep only Gemini Apps, and create the export.</source>
        <translation>在“已包含所有活动数据”中只保留“Gemini Apps”，然后创建导出作业。</translation>
    </message>
    <message>
        <source>On your Microsoft account’s Privacy page, open Copilot.</source>
        <translation>在 Microsoft 账户的“隐私”页面打开 Copilot。</translation>
    </message>
    <message>
        <source>Choose to export all activity history.</source>
        <translation>选择导出所有活动历史记录。</translation>
    </message>
    <message>
        <source>On DeepSeek’s website, open Settings, then Data, and choose Export.</source>
        <translation>在 DeepSeek 网站上打开“设置”，进入“数据”，选择“导出”。</translation>
    </message>
    <message>
        <source>On grok.com, open Settings, then Data controls, and download your account data.</source>
        <translation>在 grok.com 打开“设置”，进入“数据控制”，下载你的账户数据。</translation>
    </message>
    <message>
        <source>Wait for the email with your link.</source>
        <translation>等待带有下载链接的邮件。</translation>
    </message>
    <message>
        <source>On Qwen’s website, open Settings, then Chats, and choose Export Chats.</source>
        <translation>在 Qwen 网站上打开“设置”，再打开“对话”，选择“导出对话”。</translation>
    </message>
    <message>
        <source>In Open WebUI, open Settings, then Data Controls, and choose Export Chats.</source>
        <translation>在 Open WebUI 中打开“设置”，进入“数据控制”，选择“导出对话”。</translation>
    </message>
    <message>
        <source>the Privacy page</source>
        <translation>“隐私”页面</translation>
    </message>
    <message>
        <source>On your phone, open the chat, then its menu or name, and choose Export chat.</source>
        <translation>在手机上打开聊天，点它的菜单或名称，选择“导出聊天”。</translation>
    </message>
    <message>
        <source>Include media to keep pictures, or leave it out to reach further back. You can import both.</source>
        <translation>附加媒体可保留图片，不附加则能导出更早的消息。两种都可以导入。</translation>
    </message>
    <message>
        <source>Send the file to this computer, and drop it on this window, with the name that it came with.</source>
        <translation>把文件发到这台电脑，保持原来的文件名，拖到此窗口。</translation>
    </message>
    <message>
        <source>Drop the export’s folder on this window. An export of your whole account works too.</source>
        <translation>把导出的文件夹拖到此窗口。整个账号的导出也可以。</translation>
    </message>
    <message>
        <source>In Telegram Desktop, open a chat’s menu and choose Export chat history.</source>
        <translation>在 Telegram Desktop 中打开聊天的菜单，选择“Export chat history”（导出聊天记录）。</translation>
    </message>
    <message>
        <source>In Google Takeout, choose Deselect all, then tick My Activity. “Gemini” itself has no conversations.</source>
        <translation>在 Google Takeout 中选择“取消全选”，再勾选“我的活动”。“Gemini”这一项本身不含对话。</translation>
    </message>
    <message>
        <source>Change the format from HTML to “Machine-readable JSON”.</source>
        <translation>把格式从 HTML 改为“Machine-readable JSON”。</translation>
    </message>
    <message>
        <source>Ask an owner or admin of the workspace to export its data, in the workspace’s settings.</source>
        <translation>请工作区的所有者或管理员在工作区设置中导出数据。</translation>
    </message>
    <message>
        <source>Drop the zip on this window.</source>
        <translation>把 zip 文件拖到此窗口。</translation>
    </message>
    <message>
        <source>Export your channels with DiscordChatExporter, a separate program, with JSON as the format.</source>
        <translation>用独立程序 DiscordChatExporter 导出你的频道，格式选 JSON。</translation>
    </message>
    <message>
        <source>Drop the files on this window. Palazzo does not read Discord’s own data package.</source>
        <translation>把文件拖到此窗口。Palazzo 不读取 Discord 官方的数据包。</translation>
    </message>
    <message>
        <source>In Meta’s Accounts Centre, open Your information and permissions, and export your information.</source>
        <translation>在 Meta 的账户中心打开“你的信息和权限”，导出你的信息。</translation>
    </message>
    <message>
        <source>Choose Messages, all time, and JSON as the format.</source>
        <translation>选择“消息”和全部时间，格式选 JSON。</translation>
    </message>
    <message>
        <source>Drop the zip on this window. If it comes in several parts, drop them together.</source>
        <translation>把 zip 拖到此窗口。如果分成几个部分，请一起拖入。</translation>
    </message>
    <message>
        <source>No export is needed. Open “Find automatically” above, and turn on {0}.</source>
        <translation>无需导出。打开上方的“自动查找”，开启 {0} 即可。</translation>
    </message>
    <message>
        <source>Or import it once: choose the folder {0} in your home folder.</source>
        <translation>也可以只导入一次：选择主文件夹中的 {0} 文件夹。</translation>
    </message>
    <message>
        <source>Drop text, Markdown, HTML, PDF or Word files on this window.</source>
        <translation>把文本、Markdown、HTML、PDF 或 Word 文件拖到此窗口。</translation>
    </message>
    <message>
        <source>When one changes, drop it again. The new text takes the place of the old.</source>
        <translation>文件有改动时再拖一次，新内容会取代旧内容。</translation>
    </message>
    <message>
        <source>Choose the folder .mempalace in your home folder. You may need to show hidden files.</source>
        <translation>选择主文件夹中的 .mempalace 文件夹。可能需要先显示隐藏文件。</translation>
    </message>
    <message>
        <source>Palazzo copies what is in it, and changes nothing there.</source>
        <translation>Palazzo 只复制其中的内容，不做任何改动。</translation>
    </message>
    <message>
        <source>Drop a .jsonl file that Palazzo exported on this window.</source>
        <translation>把 Palazzo 导出的 .jsonl 文件拖到此窗口。</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>No message could be read from the damaged file, so it was left as it is.</source>
        <translation>损坏的文件中读不出任何消息，因此保持原样。</translation>
    </message>
    <message>
        <source>Your palace’s file is damaged, and nothing more is saved until it is repaired. Repair saves all that can still be read, and keeps the damaged file.</source>
        <translation>宫殿的文件已损坏，修复之前不会再保存任何内容。修复会抢救所有还能读取的内容，并保留损坏的文件。</translation>
    </message>
    <message>
        <source>Something needs attention. Your words are safe.</source>
        <translation>有问题需要处理。你的文字是安全的。</translation>
    </message>
    <message>
        <source>Your palace is repaired. None of your words was lost.</source>
        <translation>你的宫殿已修复，没有丢失任何文字。</translation>
    </message>
    <message>
        <source>Your palace is healthy.</source>
        <translation>你的宫殿一切正常。</translation>
    </message>
    <message>
        <source>Messages saved: {0}.</source>
        <translation>已抢救的消息：{0} 条。</translation>
    </message>
    <message>
        <source>Messages that could not be read: at least {0}.</source>
        <translation>无法读取的消息：至少 {0} 条。</translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>没有丢失任何内容。</translation>
    </message>
    <message>
        <source>Import your exports again to bring back what is missing.</source>
        <translation>重新导入对话，即可找回缺失的内容。</translation>
    </message>
    <message>
        <source>Look over your wings: whatever lost its place is now in a private one.</source>
        <translation>请检查各个分区：失去原位置的内容现在都在一个私密分区里。</translation>
    </message>
    <message>
        <source>Some settings, facts or history may be missing. Check what your assistants are allowed to do.</source>
        <translation>部分设置、事实或历史记录可能缺失。请检查助手的权限。</translation>
    </message>
    <message>
        <source>You can also restore a backup, under Settings, Backups.</source>
        <translation>你也可以在“设置”的“备份”中恢复备份。</translation>
    </message>
    <message>
        <source>The damaged file is kept among your backups.</source>
        <translation>损坏的文件已和你的备份保存在一起。</translation>
    </message>
</context>
<context>
    <name>HealthPage</name>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>All topics</source>
        <translation>全部主题</translation>
    </message>
    <message>
        <source>Results in Help</source>
        <translation>帮助中的结果</translation>
    </message>
    <message>
        <source>Nothing in Help matches</source>
        <translation>帮助中没有匹配的内容</translation>
    </message>
    <message>
        <source>Try other words, or look through the topics.</source>
        <translation>换个说法试试，或浏览各个主题。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>HelpSearchBox</name>
    <message>
        <source>Search Help</source>
        <translation>搜索帮助</translation>
    </message>
    <message>
        <source>Search Help: what do you want to do?</source>
        <translation>搜索帮助：你想做什么？</translation>
    </message>
</context>
<context>
    <name>Hiding</name>
    <message>
        <source>Make {0} private?</source>
        <translation>将{0}设为私密？</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>设为私密</translation>
    </message>
    <message>
        <source>Assistants will no longer be able to search or read it.</source>
        <translation>助手将无法再搜索或读取它。</translation>
    </message>
    <message>
        <source>Also the other days of this chat ({0:,}), and later ones</source>
        <translation>同时包括此聊天的其他日期（{0:,} 天）及以后的日期</translation>
    </message>
    <message>
        <source>Hide what repeats it too?</source>
        <translation>也隐藏复述它的内容吗？</translation>
    </message>
    <message>
        <source>{0} is private now.</source>
        <translation>{0}现已设为私密。</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Each import will be listed here, with what it added and a way to undo it.</source>
        <translation>每次导入都会列在这里，可以查看新增了什么，也可以撤销。</translation>
    </message>
    <message>
        <source>No imports yet</source>
        <translation>还没有导入过</translation>
    </message>
    <message>
        <source>Show earlier imports</source>
        <translation>显示更早的导入</translation>
    </message>
    <message>
        <source>{0}  ·  Found automatically</source>
        <translation>{0}  ·  自动找到</translation>
    </message>
    <message>
        <source>Report on this file…</source>
        <translation>文件报告…</translation>
    </message>
    <message>
        <source>Undo the import of {0}</source>
        <translation>撤销对 {0} 的导入</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>正在撤销…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Undone. What it added has been removed.</source>
        <translation>已撤销，它新增的内容已移除。</translation>
    </message>
    <message>
        <source>Not finished. If it is no longer running, import the same file again to add the rest.</source>
        <translation>尚未完成。如果它已不在运行，再次导入同一文件即可补齐。</translation>
    </message>
    <message>
        <source>Something that you erased</source>
        <translation>你已抹除的内容</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 及另外 {1} 项</translation>
    </message>
    <message>
        <source>Everything that it added leaves your palace, even what you have since moved. Text that it replaced comes back. Your files are not touched, so you can import them again if you still have them.</source>
        <translation>它新增的所有内容都会从宫殿中移除，包括你后来移动过的。被它替换的文字会恢复。你的文件不受影响，只要还在，就可以再次导入。</translation>
    </message>
    <message>
        <source>Palazzo will not bring these conversations in again by itself.</source>
        <translation>Palazzo 不会再自动导入这些对话。</translation>
    </message>
    <message>
        <source>Undo the import of {0}?</source>
        <translation>撤销对 {0} 的导入？</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>撤销导入</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Import undone</source>
        <translation>已撤销导入</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>{0} more wings</source>
        <translation>另外 {0} 个分区</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Larger wings</source>
        <translation>较大的分区</translation>
    </message>
    <message>
        <source>Show all wings</source>
        <translation>显示所有分区</translation>
    </message>
    <message>
        <source>Show all days</source>
        <translation>显示所有日期</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>个分区</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>个分区</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Your palace</source>
        <translation>你的宫殿</translation>
    </message>
    <message>
        <source>Import conversations</source>
        <translation>导入对话</translation>
    </message>
    <message>
        <source>Bring in some conversations, and their wings will appear here.</source>
        <translation>导入一些对话，它们的分区就会显示在这里。</translation>
    </message>
    <message>
        <source>Your palace is empty</source>
        <translation>你的宫殿还是空的</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>{0} files</source>
        <translation>{0} 个文件</translation>
    </message>
    <message>
        <source>your text</source>
        <translation>你的文字</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Choose an export</source>
        <translation>选择导出文件</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Find automatically</source>
        <translation>自动查找</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>ImportPanel</name>
    <message>
        <source>Import progress</source>
        <translation>导入进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不保留</translation>
    </message>
    <message>
        <source>Close the receipt</source>
        <translation>关闭导入结果</translation>
    </message>
    <message>
        <source>Importing {0}</source>
        <translation>正在导入 {0}</translation>
    </message>
    <message>
        <source>Looking inside…</source>
        <translation>正在查看内容…</translation>
    </message>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>The text is ready. Keeping pictures and files ({0})</source>
        <translation>文字已就绪，正在保存图片和文件（{0}）</translation>
    </message>
    <message>
        <source>The text can be searched now. Pictures and files ({0:,}) would take {1}, here and in each backup.</source>
        <translation>文字现在可以搜索了。图片和文件（{0:,} 个）将占用 {1}，每个备份也是如此。</translation>
    </message>
    <message>
        <source>a few seconds left</source>
        <translation>还剩几秒</translation>
    </message>
    <message>
        <source>about {0} seconds left</source>
        <translation>还剩约 {0} 秒</translation>
    </message>
    <message>
        <source>about {0} minutes left</source>
        <translation>还剩约 {0} 分钟</translation>
    </message>
</context>
<context>
    <name>IndexPanel</name>
    <message>
        <source>Progress of search by meaning</source>
        <translation>语义搜索的准备进度</translation>
    </message>
    <message>
        <source>{0:,} of {1:,} messages.</source>
        <translation>{0:,} / {1:,} 条消息。</translation>
    </message>
    <message>
        <source>Search by meaning</source>
        <translation>语义搜索</translation>
    </message>
    <message>
        <source>It needs a {0} MB model, downloaded once. Nothing of yours leaves this computer.</source>
        <translation>需要一个 {0} MB 的模型，只下载一次。你的任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>{0:.0f} of {1} MB, once only. Nothing of yours leaves this computer.</source>
        <translation>{0:.0f} / {1} MB，只下载一次。你的任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Getting the model</source>
        <translation>正在获取模型</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The new model is not ready</source>
        <translation>新模型尚未就绪</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>You can already search by words.</source>
        <translation>现在已经可以按字词搜索。</translation>
    </message>
    <message>
        <source>Preparing search by meaning</source>
        <translation>正在准备语义搜索</translation>
    </message>
    <message>
        <source>Search by meaning is off</source>
        <translation>语义搜索未开启</translation>
    </message>
    <message>
        <source>This palace’s search model is not on this computer. Choose one under Settings, Advanced, Search model.</source>
        <translation>这座宫殿的搜索模型不在本机上。请在“设置”的“高级”中打开“搜索模型”，选择一个。</translation>
    </message>
    <message>
        <source>Use the built-in model</source>
        <translation>使用内置模型</translation>
    </message>
    <message>
        <source>It goes on when the computer is plugged in.</source>
        <translation>接通电源后会继续。</translation>
    </message>
    <message>
        <source>Use the battery</source>
        <translation>使用电池继续</translation>
    </message>
    <message>
        <source>Search by meaning is paused</source>
        <translation>语义搜索的准备已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{0:,} of {1:,} messages. The old one answers meanwhile.</source>
        <translation>{0:,} / {1:,} 条消息。在此期间仍使用旧模型。</translation>
    </message>
    <message>
        <source>Switching the model</source>
        <translation>正在切换模型</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>About a minute left.</source>
        <translation>大约还需 1 分钟。</translation>
    </message>
    <message>
        <source>About {0} minutes left.</source>
        <translation>大约还需 {0} 分钟。</translation>
    </message>
    <message>
        <source>About {0} hours left.</source>
        <translation>大约还需 {0} 小时。</translation>
    </message>
</context>
<context>
    <name>JobRunner</name>
    <message>
        <source>Something went wrong. Try again, or restart Palazzo.</source>
        <translation>出了点问题。请重试，或重启 Palazzo。</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理过程</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Background given to the AI</source>
        <translation>提供给 AI 的背景</translation>
    </message>
</context>
<context>
    <name>LanguageSection</name>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The Chinese translation was made by an AI model. Your conversations are never translated.</source>
        <translation>中文翻译由 AI 模型完成。你的对话内容绝不会被翻译。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言（Language）</translation>
    </message>
    <message>
        <source>An import is running, so the language changes when Palazzo next starts.</source>
        <translation>正在导入，所以语言将在 Palazzo 下次启动时更改。</translation>
    </message>
</context>
<context>
    <name>LeftCard</name>
    <message>
        <source>They fit no topic, or too few are alike. They stay where they are.</source>
        <translation>它们不属于任何主题，或同类的太少，将留在原处。</translation>
    </message>
    <message>
        <source>Left unsorted</source>
        <translation>暂不分类</translation>
    </message>
    <message>
        <source>{0} cannot be sorted with a model that reads only English. Choose “Many languages” under Settings, Advanced, Search model.</source>
        <translation>只读英文的模型无法为 {0}分类。请在“设置”的“高级”中打开“搜索模型”，选择“多语言”。</translation>
    </message>
</context>
<context>
    <name>ListTab</name>
    <message>
        <source>Show earlier ones</source>
        <translation>显示更早的</translation>
    </message>
</context>
<context>
    <name>LlmConsent</name>
    <message>
        <source>An example of what is sent</source>
        <translation>发送内容的示例</translation>
    </message>
    <message>
        <source>They may keep it, learn from it and charge you for it, as their own terms say.</source>
        <translation>对方可能按其自己的条款保留这些内容、用于训练并向你收费。</translation>
    </message>
</context>
<context>
    <name>LlmSetupPage</name>
    <message>
        <source>Turn off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>What has left this computer</source>
        <translation>已发往本机之外的内容</translation>
    </message>
    <message>
        <source>The built-in model</source>
        <translation>内置模型</translation>
    </message>
    <message>
        <source>On: {0}</source>
        <translation>已开启：{0}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Withdraw consent</source>
        <translation>撤回同意</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>没有。</translation>
    </message>
</context>
<context>
    <name>LocationSection</name>
    <message>
        <source>The palace’s folder</source>
        <translation>宫殿的文件夹</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>移动…</translation>
    </message>
    <message>
        <source>Use another…</source>
        <translation>改用其他…</translation>
    </message>
    <message>
        <source>Everything you import is kept in this folder.</source>
        <translation>你导入的一切都保存在这个文件夹中。</translation>
    </message>
    <message>
        <source>Where your palace is</source>
        <translation>宫殿的位置</translation>
    </message>
    <message>
        <source>Keep a palace in {0}?</source>
        <translation>把宫殿放在 {0} 中？</translation>
    </message>
    <message>
        <source>Use anyway</source>
        <translation>仍然使用</translation>
    </message>
    <message>
        <source>From its next start, Palazzo opens the palace in {0}. Nothing was moved or deleted.</source>
        <translation>下次启动时，Palazzo 将打开 {0} 中的宫殿。没有移动或删除任何内容。</translation>
    </message>
    <message>
        <source>An import is running. Let it finish or stop it, then move.</source>
        <translation>正在导入。请等它完成或停止它，再移动。</translation>
    </message>
    <message>
        <source>Move your palace?</source>
        <translation>移动你的宫殿？</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>It is copied to {0} and checked, and only then removed from here. Connected assistants follow it.</source>
        <translation>宫殿会先复制到 {0} 并通过检查，然后才从这里移除。已连接的助手会自动跟随。</translation>
    </message>
    <message>
        <source>Move your palace into {0}?</source>
        <translation>把你的宫殿移到 {0} 中？</translation>
    </message>
    <message>
        <source>Move anyway</source>
        <translation>仍然移动</translation>
    </message>
    <message>
        <source>{0} copies this folder off your computer, private wings and all, and copying a palace that is in use can damage it. It is safer to keep only backups there.</source>
        <translation>{0} 会把这个文件夹连同私密分区一起复制到你的电脑之外，而且复制正在使用的宫殿可能使它损坏。只把备份放在那里更安全。</translation>
    </message>
    <message>
        <source>Your palace is now in {0}.</source>
        <translation>你的宫殿现在位于 {0}。</translation>
    </message>
    <message>
        <source>Some settings could not be changed. Keep {0}, which tells them the way.</source>
        <translation>部分设置无法更改。请保留 {0}，它会指向新的位置。</translation>
    </message>
    <message>
        <source>Moving your palace…</source>
        <translation>正在移动你的宫殿…</translation>
    </message>
    <message>
        <source>Choose where the palace goes</source>
        <translation>选择宫殿的新位置</translation>
    </message>
    <message>
        <source>Choose a palace’s folder</source>
        <translation>选择宫殿的文件夹</translation>
    </message>
</context>
<context>
    <name>LockScreen</name>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Unlock without the password</source>
        <translation>免密码解锁</translation>
    </message>
    <message>
        <source>Your assistants cannot use it until you unlock it.</source>
        <translation>解锁之前，你的助手无法使用它。</translation>
    </message>
    <message>
        <source>Forgot the password? Type your recovery code instead, then choose a new one in Settings.</source>
        <translation>忘了密码？请改为输入恢复码，然后在“设置”中设置新密码。</translation>
    </message>
    <message>
        <source>Your palace is locked</source>
        <translation>宫殿已锁定</translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation>打开其他文件夹…</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>解锁…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Choose a palace’s folder</source>
        <translation>选择宫殿的文件夹</translation>
    </message>
</context>
<context>
    <name>LockingSection</name>
    <message>
        <source>Lock when it is not used</source>
        <translation>闲置时锁定</translation>
    </message>
    <message>
        <source>After {0} minutes</source>
        <translation>{0} 分钟后</translation>
    </message>
    <message>
        <source>After an hour</source>
        <translation>1 小时后</translation>
    </message>
    <message>
        <source>After {0} hours</source>
        <translation>{0} 小时后</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Lock when the screen locks</source>
        <translation>锁屏时锁定</translation>
    </message>
    <message>
        <source>Remember it on this computer</source>
        <translation>在这台电脑上记住</translation>
    </message>
    <message>
        <source>If your system tells Palazzo. An import or backup finishes first.</source>
        <translation>需要系统通知 Palazzo。正在进行的导入或备份会先完成。</translation>
    </message>
    <message>
        <source>Palazzo then starts unlocked, and unlocks with one click, for anyone who is logged in as you.</source>
        <translation>此后 Palazzo 启动时即已解锁，任何以你的身份登录的人都能一键解锁。</translation>
    </message>
    <message>
        <source>Use by an assistant counts too.</source>
        <translation>助手的使用也算在内。</translation>
    </message>
    <message>
        <source>Assistants are told that it is locked. What is saved or found automatically catches up when you unlock.</source>
        <translation>助手会得知宫殿已锁定。解锁后，自动保存和自动查找会补上期间的内容。</translation>
    </message>
    <message>
        <source>Locking</source>
        <translation>锁定</translation>
    </message>
</context>
<context>
    <name>LogsDialog</name>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Open their folder</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>If you report a problem, paste this in. It names folders, and Palazzo sends it nowhere.</source>
        <translation>反馈问题时请粘贴这些内容。其中含有文件夹名称，Palazzo 不会把它发往任何地方。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing has been logged yet.</source>
        <translation>还没有日志。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>LogsSection</name>
    <message>
        <source>Show the logs</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>What Palazzo did and what went wrong. They hold none of your conversations, titles or searches.</source>
        <translation>记录 Palazzo 做了什么、哪里出了错。不含你的对话、标题或搜索内容。</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>MacIntegration</name>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Undo this step? {0}</source>
        <translation>撤销这一步？{0}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
</context>
<context>
    <name>MaskingSwitch</name>
    <message>
        <source>Mask passwords, keys and card numbers</source>
        <translation>遮盖密码、密钥和卡号</translation>
    </message>
    <message>
        <source>Your palace keeps them as written, and you always see them. Palazzo knows a secret by its shape or by the words around it, so it can miss one: keep what matters most in a private wing.</source>
        <translation>宫殿会原样保存它们，你始终能看到。Palazzo 根据形式或上下文识别机密，可能会有遗漏：最重要的内容请放在私密分区。</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Assistants and language models are given •••• in their place.</source>
        <translation>助手和语言模型只会看到 ••••。</translation>
    </message>
    <message>
        <source>Off: assistants and language models can read them.</source>
        <translation>已关闭：助手和语言模型可以读到它们。</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Import an export…</source>
        <translation>导入对话…</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>写笔记…</translation>
    </message>
    <message>
        <source>New wing…</source>
        <translation>新建分区…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Back up or restore…</source>
        <translation>备份或恢复…</translation>
    </message>
    <message>
        <source>Lock your palace</source>
        <translation>锁定宫殿</translation>
    </message>
    <message>
        <source>Set a password…</source>
        <translation>设置密码…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Quit Palazzo</source>
        <translation>退出 Palazzo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo: {0}</source>
        <translation>撤销：{0}</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo: {0}</source>
        <translation>重做：{0}</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Help for this page</source>
        <translation>本页帮助</translation>
    </message>
    <message>
        <source>All of Help</source>
        <translation>全部帮助</translation>
    </message>
    <message>
        <source>About Palazzo</source>
        <translation>关于 Palazzo</translation>
    </message>
    <message>
        <source>One private memory for you and your AI assistants. Free software, under the MIT licence.</source>
        <translation>你和你的 AI 助手共用的一份私密记忆。自由软件，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Codex and ChatGPT desktop</source>
        <translation>Codex 和 ChatGPT 桌面版</translation>
    </message>
    <message>
        <source>Quit Claude Desktop completely, then open it again. If it was running, it may undo this change: then connect again while it is closed.</source>
        <translation>完全退出 Claude Desktop，再重新打开。如果它刚才在运行，可能会撤销这次更改：那样的话，请在它关闭时重新连接。</translation>
    </message>
    <message>
        <source>Restart Claude Code.</source>
        <translation>重启 Claude Code。</translation>
    </message>
    <message>
        <source>Restart Codex or ChatGPT desktop. They share this connection. In ChatGPT desktop, choose Work or Codex: plain chats cannot use Palazzo.</source>
        <translation>重启 Codex 或 ChatGPT 桌面版。两者共用这个连接。在 ChatGPT 桌面版中，请选择 Work 或 Codex 模式：普通聊天无法使用 Palazzo。</translation>
    </message>
    <message>
        <source>Restart Gemini CLI. It uses Palazzo in the folders that you have told it to trust.</source>
        <translation>重启 Gemini CLI。它只在你设为信任的文件夹中使用 Palazzo。</translation>
    </message>
    <message>
        <source>Restart Antigravity.</source>
        <translation>重启 Antigravity。</translation>
    </message>
    <message>
        <source>Restart Cursor. If it warns of too many tools, offer it the essential ones only.</source>
        <translation>重启 Cursor。如果它提示工具太多，请只提供基本工具。</translation>
    </message>
    <message>
        <source>Restart VS Code, and trust Palazzo when its chat asks.</source>
        <translation>重启 VS Code，并在它的聊天询问时信任 Palazzo。</translation>
    </message>
    <message>
        <source>In a chat in LM Studio, turn on “mcp/palazzo” among its integrations.</source>
        <translation>在 LM Studio 的聊天中，从集成里开启“mcp/palazzo”。</translation>
    </message>
    <message>
        <source>In Hermes, type /reload-mcp, or restart it.</source>
        <translation>在 Hermes 中输入 /reload-mcp，或重启它。</translation>
    </message>
    <message>
        <source>In Codex, type /hooks and trust Palazzo’s hooks. It skips them until you do.</source>
        <translation>在 Codex 中输入 /hooks，并信任 Palazzo 的钩子。在此之前它会跳过这些钩子。</translation>
    </message>
    <message>
        <source>{name}: {problem}</source>
        <translation>{name}：{problem}</translation>
    </message>
    <message>
        <source>Palazzo knows no assistant called “{name}”.</source>
        <translation>Palazzo 不认识名为“{name}”的助手。</translation>
    </message>
    <message>
        <source>Choose one of: {known}. For any other, “palazzo connect other” prints what to paste.</source>
        <translation>请从中选择一个：{known}。对于其他助手，“palazzo connect other”会给出要粘贴的内容。</translation>
    </message>
    <message>
        <source>Palazzo is not in the settings of {name}.</source>
        <translation>{name} 的设置中没有 Palazzo。</translation>
    </message>
    <message>
        <source>Connect it first.</source>
        <translation>请先连接它。</translation>
    </message>
    <message>
        <source>Palazzo did not answer within {seconds} seconds.</source>
        <translation>Palazzo 在 {seconds} 秒内没有响应。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>The command in the assistant’s settings does not start Palazzo: {reason}.</source>
        <translation>助手设置中的命令无法启动 Palazzo：{reason}。</translation>
    </message>
    <message>
        <source>Connect again to mend it.</source>
        <translation>重新连接即可修复。</translation>
    </message>
    <message>
        <source>it gave no answer</source>
        <translation>它没有响应</translation>
    </message>
    <message>
        <source>Palazzo left {path} alone, because {reason}.</source>
        <translation>Palazzo 没有改动 {path}，因为{reason}。</translation>
    </message>
    <message>
        <source>Correct the file, then try again.</source>
        <translation>请改正该文件，然后重试。</translation>
    </message>
    <message>
        <source>it does not hold settings</source>
        <translation>它里面不是设置</translation>
    </message>
    <message>
        <source>its “{key}” is not a group of settings</source>
        <translation>其中的“{key}”不是一组设置</translation>
    </message>
    <message>
        <source>its “{key}” is not a list of hooks</source>
        <translation>其中的“{key}”不是钩子列表</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>it, or a path to be put in it, is not UTF-8 text</source>
        <translation>它或要写入的路径不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>it is not YAML</source>
        <translation>它不是 YAML</translation>
    </message>
    <message>
        <source>it is over {megabytes} MB</source>
        <translation>它超过了 {megabytes} MB</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>它嵌套得太深</translation>
    </message>
    <message>
        <source>there is a mistake near line {line}</source>
        <translation>第 {line} 行附近有错误</translation>
    </message>
    <message>
        <source>there is a mistake at line {line}, column {column}</source>
        <translation>第 {line} 行第 {column} 列有错误</translation>
    </message>
    <message>
        <source>there is a mistake at end of document</source>
        <translation>文件末尾有错误</translation>
    </message>
    <message>
        <source>it could not change one entry and keep the rest</source>
        <translation>无法只改一项而保持其余不变</translation>
    </message>
    <message>
        <source>Edit it by hand.</source>
        <translation>请手动编辑它。</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>Allow changes to it, then try again.</source>
        <translation>请允许修改它，然后重试。</translation>
    </message>
    <message>
        <source>another program was changing it</source>
        <translation>另一个程序正在修改它</translation>
    </message>
    <message>
        <source>the system said “{reason}”</source>
        <translation>系统提示“{reason}”</translation>
    </message>
    <message>
        <source>Check the file and its folder, then try again.</source>
        <translation>请检查该文件及其文件夹，然后重试。</translation>
    </message>
    <message>
        <source>{path} is not a folder.</source>
        <translation>{path} 不是文件夹。</translation>
    </message>
    <message>
        <source>Choose one that exists.</source>
        <translation>请选择一个已存在的。</translation>
    </message>
    <message>
        <source>“{path}” is outside the folders that assistants may import from ({folders}).</source>
        <translation>“{path}”不在允许助手导入的文件夹（{folders}）之内。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Something in {path} links or points to a place outside the allowed folders.</source>
        <translation>{path} 中有内容链接或指向允许的文件夹之外。</translation>
    </message>
    <message>
        <source>Import its other files by themselves, or ask the user to allow that place.</source>
        <translation>请单独导入其中的其他文件，或请用户允许该位置。</translation>
    </message>
    <message>
        <source>There are only subagents&apos; transcripts here.</source>
        <translation>这里只有子代理的对话记录。</translation>
    </message>
    <message>
        <source>Set `include_subagents`.</source>
        <translation>请设置 `include_subagents`。</translation>
    </message>
    <message>
        <source>Starting at login cannot be changed: {reason}.</source>
        <translation>无法更改登录时启动：{reason}。</translation>
    </message>
    <message>
        <source>Change it in your computer’s own list of start-up programs.</source>
        <translation>请在电脑自己的启动项列表中更改。</translation>
    </message>
    <message>
        <source>Windows cannot start Palazzo at login, because the paths of its folders are too long.</source>
        <translation>Palazzo 的文件夹路径太长，Windows 无法在登录时启动它。</translation>
    </message>
    <message>
        <source>Keep the palace in a folder with a shorter path.</source>
        <translation>请把宫殿放在路径较短的文件夹中。</translation>
    </message>
    <message>
        <source>A backup, restore or move of this palace is under way.</source>
        <translation>这座宫殿正在备份、恢复或移动。</translation>
    </message>
    <message>
        <source>There is no palace in {folder}.</source>
        <translation>{folder} 中没有宫殿。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s name.</source>
        <translation>请检查文件夹的名称。</translation>
    </message>
    <message>
        <source>{path} exists, and is not a backup.</source>
        <translation>{path} 已存在，且不是备份。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>This palace needs an upgrade, which waits until it has been backed up. {cause}</source>
        <translation>这座宫殿需要升级，备份完成后才会进行。{cause}</translation>
    </message>
    <message>
        <source>The palace in {folder} is damaged, so it was not backed up.</source>
        <translation>{folder} 中的宫殿已损坏，所以没有备份。</translation>
    </message>
    <message>
        <source>The folder for backups, {folder}, is not there.</source>
        <translation>备份文件夹 {folder} 不存在。</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another.</source>
        <translation>请连接它所在的磁盘，或另选一个。</translation>
    </message>
    <message>
        <source>The disk that holds {folder} has too little room for a backup.</source>
        <translation>{folder} 所在的磁盘空间不足，无法备份。</translation>
    </message>
    <message>
        <source>Free some space, or choose another folder.</source>
        <translation>请腾出一些空间，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>{path} is not among this palace&apos;s backups.</source>
        <translation>{path} 不是这座宫殿的备份。</translation>
    </message>
    <message>
        <source>There is no file {path}.</source>
        <translation>文件 {path} 不存在。</translation>
    </message>
    <message>
        <source>“{name}” cannot be read: {reason}.</source>
        <translation>无法读取“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>The backup “{name}” is damaged or cut off.</source>
        <translation>备份“{name}”已损坏或不完整。</translation>
    </message>
    <message>
        <source>“{name}” was made by a newer version of Palazzo.</source>
        <translation>“{name}”是由更新版本的 Palazzo 创建的。</translation>
    </message>
    <message>
        <source>Update Palazzo to restore it.</source>
        <translation>请更新 Palazzo 后再恢复。</translation>
    </message>
    <message>
        <source>“{name}” is not a Palazzo backup.</source>
        <translation>“{name}”不是 Palazzo 的备份。</translation>
    </message>
    <message>
        <source>Choose a file that ends in {suffix}. Exports go to Import.</source>
        <translation>请选择以 {suffix} 结尾的文件。导出文件请到“导入”页面导入。</translation>
    </message>
    <message>
        <source>“{name}” holds a database that Palazzo did not make.</source>
        <translation>“{name}”中的数据库不是 Palazzo 创建的。</translation>
    </message>
    <message>
        <source>“{name}” unpacks to far more than a backup of its size would.</source>
        <translation>“{name}”解压后远大于同样大小的备份应有的体积。</translation>
    </message>
    <message>
        <source>This backup unpacks to {megabytes:,} MB, and the disk has no room for that.</source>
        <translation>这份备份解压后有 {megabytes:,} MB，磁盘放不下。</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>请腾出一些空间，然后重试。</translation>
    </message>
    <message>
        <source>The damaged palace cannot be set aside, so it was left as it is.</source>
        <translation>损坏的宫殿无法挪开，因此保持原样。</translation>
    </message>
    <message>
        <source>Quit your assistants, check the folder&apos;s permissions, then try again.</source>
        <translation>请退出你的助手，检查文件夹的权限，然后重试。</translation>
    </message>
    <message>
        <source>No backup could be saved in {folder}</source>
        <translation>无法在 {folder} 中保存备份</translation>
    </message>
    <message>
        <source>No automatic backup could be made</source>
        <translation>无法自动备份</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>备份未能恢复</translation>
    </message>
    <message>
        <source>“{name}” could not be deleted</source>
        <translation>无法删除“{name}”</translation>
    </message>
    <message>
        <source>The folder {folder} could not be made</source>
        <translation>无法创建文件夹 {folder}</translation>
    </message>
    <message>
        <source>That folder cannot be used</source>
        <translation>无法使用该文件夹</translation>
    </message>
    <message>
        <source>The choice could not be saved</source>
        <translation>无法保存这项选择</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>That is inside the palace&apos;s own folder.</source>
        <translation>那个位置在宫殿自己的文件夹里。</translation>
    </message>
    <message>
        <source>Choose a place outside it.</source>
        <translation>请选择它之外的位置。</translation>
    </message>
    <message>
        <source>Palazzo is running from a temporary place, where it would not be found later.</source>
        <translation>Palazzo 正从临时位置运行，以后会找不到它。</translation>
    </message>
    <message>
        <source>Drag Palazzo to your Applications folder, open it from there, and try again.</source>
        <translation>请把 Palazzo 拖到“应用程序”文件夹，从那里打开后重试。</translation>
    </message>
    <message>
        <source>“{text}” is not a date.</source>
        <translation>“{text}”不是日期。</translation>
    </message>
    <message>
        <source>Write it like 2026-03-14.</source>
        <translation>请写成 2026-03-14 这样的格式。</translation>
    </message>
    <message>
        <source>The “{section}” settings cannot be read: {reason}.</source>
        <translation>无法读取“{section}”设置：{reason}。</translation>
    </message>
    <message>
        <source>Set them again.</source>
        <translation>请重新设置。</translation>
    </message>
    <message>
        <source>That setting cannot be used: {reason}.</source>
        <translation>无法使用该设置：{reason}。</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Delete it to start afresh.</source>
        <translation>删除它即可重新开始。</translation>
    </message>
    <message>
        <source>There is no setting called {names}.</source>
        <translation>没有名为 {names} 的设置。</translation>
    </message>
    <message>
        <source>What you erased or hid in the palace that this file came from will stay that way here, even if you undo this import.</source>
        <translation>你在此文件来源的宫殿中抹除或隐藏的内容，在这里也会保持不变，即使撤销这次导入也是如此。</translation>
    </message>
    <message>
        <source>Some of what you erased in the palace that this file came from was already here, and was kept. Erase it here too if you want it gone.</source>
        <translation>你在此文件来源的宫殿中抹除的部分内容，这里原本就有，已予保留。如果不想留下，请在这里也将其抹除。</translation>
    </message>
    <message>
        <source>This file also records what was erased. That record is taken in only when you import the file yourself.</source>
        <translation>此文件还记录了哪些内容已被抹除。只有你亲自导入此文件时，才会接收这份记录。</translation>
    </message>
    <message>
        <source>{place}: part of the record of what was erased cannot be read, so an old export may bring some of it back.</source>
        <translation>{place}：已抹除内容的记录有一部分无法读取，因此旧的导出文件可能会带回其中一些内容。</translation>
    </message>
    <message>
        <source>Or run `palazzo doctor --repair`.</source>
        <translation>或运行 `palazzo doctor --repair`。</translation>
    </message>
    <message>
        <source>Or run `palazzo unlock`.</source>
        <translation>或运行 `palazzo unlock`。</translation>
    </message>
    <message>
        <source>{count:,} conversations</source>
        <translation>{count:,} 个对话</translation>
    </message>
    <message>
        <source>{count:,} conversation</source>
        <translation>{count:,} 个对话</translation>
    </message>
    <message>
        <source>{count:,} documents</source>
        <translation>{count:,} 份文档</translation>
    </message>
    <message>
        <source>{count:,} document</source>
        <translation>{count:,} 份文档</translation>
    </message>
    <message>
        <source>{count:,} conversations and documents</source>
        <translation>{count:,} 个对话和文档</translation>
    </message>
    <message>
        <source>{count:,} conversation or document</source>
        <translation>{count:,} 个对话或文档</translation>
    </message>
    <message>
        <source>{count:,} messages</source>
        <translation>{count:,} 条消息</translation>
    </message>
    <message>
        <source>{count:,} message</source>
        <translation>{count:,} 条消息</translation>
    </message>
    <message>
        <source>{count:,} new messages</source>
        <translation>{count:,} 条新消息</translation>
    </message>
    <message>
        <source>{count:,} new message</source>
        <translation>{count:,} 条新消息</translation>
    </message>
    <message>
        <source>{count:,} erased messages</source>
        <translation>{count:,} 条已抹除的消息</translation>
    </message>
    <message>
        <source>{count:,} erased message</source>
        <translation>{count:,} 条已抹除的消息</translation>
    </message>
    <message>
        <source>{count:,} links</source>
        <translation>{count:,} 条关联</translation>
    </message>
    <message>
        <source>{count:,} link</source>
        <translation>{count:,} 条关联</translation>
    </message>
    <message>
        <source>{count:,} facts</source>
        <translation>{count:,} 条事实</translation>
    </message>
    <message>
        <source>{count:,} fact</source>
        <translation>{count:,} 条事实</translation>
    </message>
    <message>
        <source>This PDF is damaged or cut off.</source>
        <translation>这个 PDF 已损坏或不完整。</translation>
    </message>
    <message>
        <source>This PDF has a password.</source>
        <translation>这个 PDF 设有密码。</translation>
    </message>
    <message>
        <source>Save a copy without one, then import that.</source>
        <translation>请另存一份不带密码的副本，再导入。</translation>
    </message>
    <message>
        <source>This PDF holds no text, only pictures, as a scan does.</source>
        <translation>这个 PDF 像扫描件一样只有图片，没有文字。</translation>
    </message>
    <message>
        <source>Run it through a program that recognises text (OCR), then import the result.</source>
        <translation>请先用文字识别（OCR）程序处理，再导入结果。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit:,} pages.</source>
        <translation>它超过了 {limit:,} 页的上限。</translation>
    </message>
    <message>
        <source>Split it, then retry.</source>
        <translation>请拆分后重试。</translation>
    </message>
    <message>
        <source>In {name}, these pages are blank or only pictures, and gave no text: {pages}.</source>
        <translation>{name} 中这些页是空白或只有图片，没有文字：{pages}。</translation>
    </message>
    <message>
        <source>these pages are damaged: {pages}. Download or export it again, then retry.</source>
        <translation>这些页已损坏：{pages}。请重新下载或导出，然后重试。</translation>
    </message>
    <message>
        <source>This page is damaged.</source>
        <translation>这个网页已损坏。</translation>
    </message>
    <message>
        <source>Save it again from your browser, then retry.</source>
        <translation>请从浏览器重新保存，然后重试。</translation>
    </message>
    <message>
        <source>This Word file is damaged or cut off.</source>
        <translation>这个 Word 文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>This Word file has a password, or is in Word&apos;s older format.</source>
        <translation>这个 Word 文件设有密码，或是旧版 Word 格式。</translation>
    </message>
    <message>
        <source>Save a copy as .docx without a password, then import that.</source>
        <translation>请另存一份不带密码的 .docx 副本，再导入。</translation>
    </message>
    <message>
        <source>A part of it ({name}) could not be read. Open it in Word, save it again, and import that.</source>
        <translation>其中一部分（{name}）无法读取。请用 Word 打开并重新保存，再导入。</translation>
    </message>
    <message>
        <source>Give the text to keep.</source>
        <translation>请输入要保存的文字。</translation>
    </message>
    <message>
        <source>Save it in parts, or import it as a file.</source>
        <translation>请分几次保存，或作为文件导入。</translation>
    </message>
    <message>
        <source>Drawer {drawer} was split or merged.</source>
        <translation>抽屉 {drawer} 已被拆分或合并。</translation>
    </message>
    <message>
        <source>Its text is now in: {successors}.</source>
        <translation>它的文字现在位于：{successors}。</translation>
    </message>
    <message>
        <source>That would not leave two or more parts with text.</source>
        <translation>那样无法分出至少两个有文字的部分。</translation>
    </message>
    <message>
        <source>Give one or more places in rising order, inside its {characters:,} characters.</source>
        <translation>请在它的 {characters:,} 个字符之内，按从前到后的顺序给出至少一个位置。</translation>
    </message>
    <message>
        <source>The drawer has no place “{place}”.</source>
        <translation>抽屉中没有“{place}”这个位置。</translation>
    </message>
    <message>
        <source>Quote its words exactly, and in their order.</source>
        <translation>请按原来的顺序准确引用它的文字。</translation>
    </message>
    <message>
        <source>A separator may hold only spaces and line breaks.</source>
        <translation>分隔符只能包含空格和换行。</translation>
    </message>
    <message>
        <source>Words would not be the speaker&apos;s.</source>
        <translation>那样加进去的文字就不是发言人的原话了。</translation>
    </message>
    <message>
        <source>A merge needs two or more different drawers.</source>
        <translation>合并需要至少两个不同的抽屉。</translation>
    </message>
    <message>
        <source>These drawers differ in speaker or kind, or only some are archived.</source>
        <translation>这些抽屉的发言人或类型不同，或只有一部分已归档。</translation>
    </message>
    <message>
        <source>Merge only drawers that are alike in these.</source>
        <translation>只能合并在这些方面相同的抽屉。</translation>
    </message>
    <message>
        <source>Nothing comes before that message.</source>
        <translation>那条消息之前没有内容。</translation>
    </message>
    <message>
        <source>Split at a later one.</source>
        <translation>请从靠后的消息拆分。</translation>
    </message>
    <message>
        <source>Bring them back first.</source>
        <translation>请先恢复它们。</translation>
    </message>
    <message>
        <source>There is already a wing called “{name}”.</source>
        <translation>已有名为“{name}”的分区。</translation>
    </message>
    <message>
        <source>Choose another name, or merge the two.</source>
        <translation>请换一个名称，或把两者合并。</translation>
    </message>
    <message>
        <source>Merge it into another wing instead.</source>
        <translation>请改为把它合并到另一个分区。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>没有做任何更改。</translation>
    </message>
    <message>
        <source>There is no such step to undo.</source>
        <translation>没有这个可撤销的步骤。</translation>
    </message>
    <message>
        <source>It may be undone already, or someone else&apos;s.</source>
        <translation>它可能已被撤销，或是别人的操作。</translation>
    </message>
    <message>
        <source>Step {step} cannot be undone, because a part of it has since been removed.</source>
        <translation>步骤 {step} 无法撤销，因为其中一部分后来已被移除。</translation>
    </message>
    <message>
        <source>That cannot be undone, because the wing has been changed since.</source>
        <translation>无法撤销，因为该分区此后有过改动。</translation>
    </message>
    <message>
        <source>That cannot be undone, because a wing has since been removed, or another has taken its name.</source>
        <translation>无法撤销，因为此后有分区被移除，或名称已被另一个分区占用。</translation>
    </message>
    <message>
        <source>Undo the later steps first.</source>
        <translation>请先撤销之后的步骤。</translation>
    </message>
    <message>
        <source>Only the palace&apos;s owner can erase.</source>
        <translation>只有宫殿的主人可以抹除。</translation>
    </message>
    <message>
        <source>Move it to the trash instead.</source>
        <translation>请改为把它移到回收站。</translation>
    </message>
    <message>
        <source>Some of that has left the trash, so nothing was erased.</source>
        <translation>其中一些已不在回收站中，所以没有抹除任何内容。</translation>
    </message>
    <message>
        <source>Choose again.</source>
        <translation>请重新选择。</translation>
    </message>
    <message>
        <source>A file of the palace cannot be changed: {reason}.</source>
        <translation>无法修改宫殿的某个文件：{reason}。</translation>
    </message>
    <message>
        <source>Another program is still reading the palace.</source>
        <translation>另一个程序仍在读取宫殿。</translation>
    </message>
    <message>
        <source>Wait for it, or close it.</source>
        <translation>请等它完成，或关闭它。</translation>
    </message>
    <message>
        <source>Some of the work is still to be done.</source>
        <translation>还有一部分工作尚未完成。</translation>
    </message>
    <message>
        <source>An erasure has not finished, so the palace&apos;s files may still hold what you erased.</source>
        <translation>有一次抹除尚未完成，宫殿的文件中可能仍有你抹除的内容。</translation>
    </message>
    <message>
        <source>The palace&apos;s file was not rewritten</source>
        <translation>宫殿的文件未能重写</translation>
    </message>
    <message>
        <source>That file is the palace itself.</source>
        <translation>那个文件就是宫殿本身。</translation>
    </message>
    <message>
        <source>There is no folder {folder}.</source>
        <translation>文件夹 {folder} 不存在。</translation>
    </message>
    <message>
        <source>{path} is a file.</source>
        <translation>{path} 是一个文件。</translation>
    </message>
    <message>
        <source>A Markdown export needs a folder.</source>
        <translation>导出 Markdown 需要一个文件夹。</translation>
    </message>
    <message>
        <source>The export to {folder} stopped before it was complete</source>
        <translation>导出到 {folder} 时中途停止</translation>
    </message>
    <message>
        <source>This picture is too large to show.</source>
        <translation>这张图片太大，无法显示。</translation>
    </message>
    <message>
        <source>This picture is damaged, and cannot be shown.</source>
        <translation>这张图片已损坏，无法显示。</translation>
    </message>
    <message>
        <source>There is no picture or file {name}.</source>
        <translation>没有图片或文件 {name}。</translation>
    </message>
    <message>
        <source>Take its SHA-256 from the conversation.</source>
        <translation>请从对话中获取它的 SHA-256。</translation>
    </message>
    <message>
        <source>That drawer has no picture that can be shown.</source>
        <translation>该抽屉没有可显示的图片。</translation>
    </message>
    <message>
        <source>The palace&apos;s copy of this file is damaged.</source>
        <translation>宫殿中这个文件的副本已损坏。</translation>
    </message>
    <message>
        <source>Run the health check, then import its export again.</source>
        <translation>请运行健康检查，然后重新导入对应的导出文件。</translation>
    </message>
    <message>
        <source>Palazzo does not open this kind of file, because it could be a program.</source>
        <translation>Palazzo 不会打开这类文件，因为它可能是程序。</translation>
    </message>
    <message>
        <source>Save it instead.</source>
        <translation>请改为保存。</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>文件未保存</translation>
    </message>
    <message>
        <source>{count:,} pictures and files kept</source>
        <translation>已保存 {count:,} 个图片和文件</translation>
    </message>
    <message>
        <source>{count:,} picture or file kept</source>
        <translation>已保存 {count:,} 个图片或文件</translation>
    </message>
    <message>
        <source>{count:,} pictures and files ({megabytes:,} MB) were left out. Import the export again to add them.</source>
        <translation>有 {count:,} 个图片和文件（{megabytes:,} MB）未保留。重新导入即可添加。</translation>
    </message>
    <message>
        <source>{count:,} picture or file ({megabytes:,} MB) was left out. Import the export again to add it.</source>
        <translation>有 {count:,} 个图片或文件（{megabytes:,} MB）未保留。重新导入即可添加。</translation>
    </message>
    <message>
        <source>The pictures and files need {needed:,} MB, and the disk has {free:,} MB to spare. The text was kept. Make room, then import the export again.</source>
        <translation>图片和文件需要 {needed:,} MB，磁盘只有 {free:,} MB 可用。文字已保留。请腾出空间后重新导入。</translation>
    </message>
    <message>
        <source>This picture or file could not be kept. Its message was. {reason}</source>
        <translation>这个图片或文件未能保留，它所在的消息已保留。{reason}</translation>
    </message>
    <message>
        <source>It is over the limit of {gigabytes} GB.</source>
        <translation>它超过了 {gigabytes} GB 的上限。</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>它在读取过程中发生了变化。</translation>
    </message>
    <message>
        <source>The text of {files} could not be read, so it cannot be searched: {names}. Each is kept as it came.</source>
        <translation>有 {files}的文字无法读取，因此不能搜索：{names}。文件均已原样保留。</translation>
    </message>
    <message>
        <source>Not in the export</source>
        <translation>导出文件中没有</translation>
    </message>
    <message>
        <source>Not kept. Import the export again to add it</source>
        <translation>未保留，重新导入即可添加</translation>
    </message>
    <message>
        <source>Kept in the palace</source>
        <translation>保存在宫殿中</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>{count:,} conversations belong with private ones, so they are private too. To let assistants read them, move them to another wing.</source>
        <translation>{count:,} 个对话与私密对话相关，因此也是私密的。要让助手读取，请将它们移到其他分区。</translation>
    </message>
    <message>
        <source>{count:,} conversation belongs with a private one, so it is private too. To let assistants read it, move it to another wing.</source>
        <translation>{count:,} 个对话与私密对话相关，因此也是私密的。要让助手读取，请将它移到其他分区。</translation>
    </message>
    <message>
        <source>{count:,} conversations may belong to a private topic, so assistants cannot read them until they are sorted. They are in the wing “Waiting to be sorted”, and you can move them out. With no model installed, they wait {days} days.</source>
        <translation>{count:,} 个对话可能属于私密主题，分类完成前助手无法读取。它们在“Waiting to be sorted”分区中，你可以将其移出。如果没有安装模型，它们会等待 {days} 天。</translation>
    </message>
    <message>
        <source>{count:,} conversation may belong to a private topic, so assistants cannot read it until it is sorted. It is in the wing “Waiting to be sorted”, and you can move it out. With no model installed, it waits {days} days.</source>
        <translation>{count:,} 个对话可能属于私密主题，分类完成前助手无法读取。它在“Waiting to be sorted”分区中，你可以将其移出。如果没有安装模型，它会等待 {days} 天。</translation>
    </message>
    <message>
        <source>It holds no conversations.</source>
        <translation>其中没有对话。</translation>
    </message>
    <message>
        <source>Check that you exported from the right account.</source>
        <translation>请确认你是从正确的账户导出的。</translation>
    </message>
    <message>
        <source>message {number:,} cannot be read. {reason}</source>
        <translation>第 {number:,} 条消息无法读取。{reason}</translation>
    </message>
    <message>
        <source>a message cannot be read. {reason}</source>
        <translation>有一条消息无法读取。{reason}</translation>
    </message>
    <message>
        <source>{name} holds ChatGPT&apos;s group chats, which Palazzo cannot read yet. They were left out, so keep your export.</source>
        <translation>{name} 包含 ChatGPT 的群聊，Palazzo 暂时还无法读取。它们已略过，请保留你的导出文件。</translation>
    </message>
    <message>
        <source>{name} holds ChatGPT&apos;s cloud coding tasks, which Palazzo cannot read yet. They were left out, so keep your export.</source>
        <translation>{name} 包含 ChatGPT 的云端编程任务，Palazzo 暂时还无法读取。它们已略过，请保留你的导出文件。</translation>
    </message>
    <message>
        <source>Its header row cannot be read.</source>
        <translation>无法读取它的表头。</translation>
    </message>
    <message>
        <source>The row on line {line:,} is cut off or damaged. The rest was kept.</source>
        <translation>第 {line:,} 行不完整或已损坏。其余内容已保存。</translation>
    </message>
    <message>
        <source>{count:,} more rows are damaged and were left out.</source>
        <translation>另有 {count:,} 行已损坏，已略过。</translation>
    </message>
    <message>
        <source>{count:,} more row is damaged and was left out.</source>
        <translation>另有 {count:,} 行已损坏，已略过。</translation>
    </message>
    <message>
        <source>This is a backup of a whole palace. To go back to it, choose Settings, Backups, then Restore.</source>
        <translation>这是整座宫殿的备份。如需回到这份备份，请在“设置”的“备份”中选择“恢复”。</translation>
    </message>
    <message>
        <source>Line {number:,}</source>
        <translation>第 {number:,} 行</translation>
    </message>
    <message>
        <source>Record {number:,}</source>
        <translation>第 {number:,} 条记录</translation>
    </message>
    <message>
        <source>Line {number:,} is damaged or cut off.</source>
        <translation>第 {number:,} 行已损坏或不完整。</translation>
    </message>
    <message>
        <source>{place} has a fact that was left out: {reason}.</source>
        <translation>{place} 中有一条事实被略过：{reason}。</translation>
    </message>
    <message>
        <source>{place} has a fact that was left out: {reason}</source>
        <translation>{place}中有一条事实已略过：{reason}</translation>
    </message>
    <message>
        <source>“{text}” is not a time like 2026-03-14T09:30:00Z</source>
        <translation>“{text}”不是形如 2026-03-14T09:30:00Z 的时间</translation>
    </message>
    <message>
        <source>A MemPalace cannot be read inside a zip.</source>
        <translation>无法读取 zip 文件中的 MemPalace。</translation>
    </message>
    <message>
        <source>Unpack it, then import the folder.</source>
        <translation>请解压，再导入文件夹。</translation>
    </message>
    <message>
        <source>This database holds no MemPalace drawers.</source>
        <translation>这个数据库中没有 MemPalace 的抽屉。</translation>
    </message>
    <message>
        <source>Choose MemPalace&apos;s own folder.</source>
        <translation>请选择 MemPalace 自己的文件夹。</translation>
    </message>
    <message>
        <source>This MemPalace is damaged, in use, or from a version that Palazzo does not know.</source>
        <translation>这个 MemPalace 已损坏、正在使用，或来自 Palazzo 不认识的版本。</translation>
    </message>
    <message>
        <source>It was left untouched. Close MemPalace, then retry.</source>
        <translation>它没有被改动。请关闭 MemPalace，然后重试。</translation>
    </message>
    <message>
        <source>MemPalace&apos;s facts or tunnels are damaged, in use, or from a version that Palazzo does not know.</source>
        <translation>MemPalace 的事实或通道已损坏、正在使用，或来自 Palazzo 不认识的版本。</translation>
    </message>
    <message>
        <source>They were left untouched. Close MemPalace, then retry.</source>
        <translation>它们没有被改动。请关闭 MemPalace，然后重试。</translation>
    </message>
    <message>
        <source>This MemPalace keeps its drawers in another store than ChromaDB, which Palazzo cannot read.</source>
        <translation>这个 MemPalace 的抽屉没有存放在 ChromaDB 中，Palazzo 无法读取。</translation>
    </message>
    <message>
        <source>Import the original exports and folders instead.</source>
        <translation>请改为导入原始的导出文件和文件夹。</translation>
    </message>
    <message>
        <source>This MemPalace holds no drawers.</source>
        <translation>这个 MemPalace 中没有抽屉。</translation>
    </message>
    <message>
        <source>MemPalace&apos;s pictures and other media were not brought over.</source>
        <translation>MemPalace 的图片和其他媒体没有导入。</translation>
    </message>
    <message>
        <source>A fact about “{subject}” was left out. {reason}</source>
        <translation>一条关于“{subject}”的事实已略过。{reason}</translation>
    </message>
    <message>
        <source>Tunnel {number} was left out, because it does not name two rooms.</source>
        <translation>略过了通道 {number}，因为它没有指明两个房间。</translation>
    </message>
    <message>
        <source>An import is still running.</source>
        <translation>仍有导入正在进行。</translation>
    </message>
    <message>
        <source>Nothing was changed. Let it finish, or stop it, and try again.</source>
        <translation>未作任何更改。请等它完成或将其停止，然后重试。</translation>
    </message>
    <message>
        <source>The palace is being restored, moved or repaired.</source>
        <translation>宫殿正在恢复、移动或修复。</translation>
    </message>
    <message>
        <source>Nothing was imported. Try again when that has finished.</source>
        <translation>未导入任何内容。请在完成后重试。</translation>
    </message>
    <message>
        <source>A private import needs a wing.</source>
        <translation>私密导入需要指定一个分区。</translation>
    </message>
    <message>
        <source>Name the wing that should be private.</source>
        <translation>请指定要设为私密的分区。</translation>
    </message>
    <message>
        <source>{count:,} conversations were already in wings that are not private. They stay there, with any new messages, and assistants can read them. To hide them, move them to a private wing.</source>
        <translation>{count:,} 个对话已在非私密的分区中。它们连同新消息仍留在原处，助手可以读取。要隐藏它们，请将其移到私密分区。</translation>
    </message>
    <message>
        <source>{count:,} conversation was already in a wing that is not private. It stays there, with any new messages, and assistants can read it. To hide it, move it to a private wing.</source>
        <translation>{count:,} 个对话已在非私密的分区中。它连同新消息仍留在原处，助手可以读取。要隐藏它，请将其移到私密分区。</translation>
    </message>
    <message>
        <source>{things} added</source>
        <translation>新增 {things}</translation>
    </message>
    <message>
        <source>{things} brought up to date</source>
        <translation>更新了 {things}</translation>
    </message>
    <message>
        <source>{things} already here</source>
        <translation>{things}已存在</translation>
    </message>
    <message>
        <source>{things} with no text to keep</source>
        <translation>{things}没有可保存的文字</translation>
    </message>
    <message>
        <source>{things} left out, because you erased them earlier</source>
        <translation>略过了你之前抹除的 {things}</translation>
    </message>
    <message>
        <source>{things} kept word for word</source>
        <translation>一字不差地保存了 {things}</translation>
    </message>
    <message>
        <source>{things} left out</source>
        <translation>略过了 {things}</translation>
    </message>
    <message>
        <source>Stopped early. Import the same file again to add the rest</source>
        <translation>已提前停止。再次导入同一文件即可补齐</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>没有导入任何内容</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first}和 {second}</translation>
    </message>
    <message>
        <source>{things} added.</source>
        <translation>新增 {things}。</translation>
    </message>
    <message>
        <source>{things} brought up to date.</source>
        <translation>更新了 {things}。</translation>
    </message>
    <message>
        <source>{things} already here.</source>
        <translation>{things}已存在。</translation>
    </message>
    <message>
        <source>{things} left out, because you erased what they were drawn from.</source>
        <translation>略过了 {things}，因为你已抹除它们的来源。</translation>
    </message>
    <message>
        <source>“About me” in Settings was empty, and now holds your imported identity.</source>
        <translation>设置中的“关于我”原本是空的，现已填入导入的身份信息。</translation>
    </message>
    <message>
        <source>Not plain UTF-8, and read as {encoding}: {names}. If letters look wrong, save the file as UTF-8 and import it again.</source>
        <translation>不是普通的 UTF-8，已按 {encoding} 读取：{names}。如果出现乱码，请把文件另存为 UTF-8 后重新导入。</translation>
    </message>
    <message>
        <source>Only the MemPalace in {folder} was read. Import other files in that folder by themselves.</source>
        <translation>只读取了 {folder} 中的 MemPalace。该文件夹中的其他文件请单独导入。</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>In {place}: {problem}</source>
        <translation>在{place}中：{problem}</translation>
    </message>
    <message>
        <source>{title} was left out. {reason}</source>
        <translation>{title}已略过。{reason}</translation>
    </message>
    <message>
        <source>Palazzo met an unexpected {error} here, and kept what came before. Please report this, and try again after the next update.</source>
        <translation>Palazzo 在这里遇到意外错误 {error}，之前的内容已保存。请反馈此问题，并在下次更新后重试。</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}. Check it, then retry.</source>
        <translation>无法读取：{reason}。请检查后重试。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>It is damaged, or in a layout that Palazzo does not know.</source>
        <translation>它已损坏，或 Palazzo 不认识它的结构。</translation>
    </message>
    <message>
        <source>It is named like a zip but is not one, perhaps because its download failed.</source>
        <translation>它的名称像 zip 文件，实际却不是，可能是下载失败了。</translation>
    </message>
    <message>
        <source>It is e-mail, which Palazzo does not read. Save the message as PDF or text, then import that.</source>
        <translation>这是电子邮件，Palazzo 不读取。请把邮件另存为 PDF 或文本后再导入。</translation>
    </message>
    <message>
        <source>It looks like a file of keys or passwords, so it was not kept. If it is not, paste its text instead.</source>
        <translation>它看起来是密钥或密码文件，所以没有保存。如果不是，请改为粘贴其中的文字。</translation>
    </message>
    <message>
        <source>Palazzo cannot open this kind of document. Save it as PDF, Word (.docx) or text, then retry.</source>
        <translation>Palazzo 无法打开这类文档。请另存为 PDF、Word（.docx）或文本，然后重试。</translation>
    </message>
    <message>
        <source>Palazzo opens zip archives only. Unpack this one yourself, then import the folder.</source>
        <translation>Palazzo 只能打开 zip 压缩包。请自行解压这个压缩包，再导入文件夹。</translation>
    </message>
    <message>
        <source>There is no import {id}.</source>
        <translation>导入记录 {id} 不存在。</translation>
    </message>
    <message>
        <source>Open the history again.</source>
        <translation>请重新打开历史记录。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>“下载”文件夹</translation>
    </message>
    <message>
        <source>Palazzo cannot watch “{place}”.</source>
        <translation>Palazzo 无法监视“{place}”。</translation>
    </message>
    <message>
        <source>Choose one of: {places}.</source>
        <translation>请从中选择一个：{places}。</translation>
    </message>
    <message>
        <source>Palazzo may not read {folder}.</source>
        <translation>Palazzo 无权读取 {folder}。</translation>
    </message>
    <message>
        <source>Allow it in your system&apos;s privacy settings, or check the folder&apos;s permissions.</source>
        <translation>请在系统的隐私设置中允许，或检查文件夹的权限。</translation>
    </message>
    <message>
        <source>A fact&apos;s subject needs 1 to {limit:,} characters.</source>
        <translation>事实的主体需要 1 到 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>A fact&apos;s predicate needs 1 to {limit:,} characters.</source>
        <translation>事实的关系需要 1 到 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>A fact&apos;s object needs 1 to {limit:,} characters.</source>
        <translation>事实的对象需要 1 到 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>Put longer text in a drawer, and name that as the source.</source>
        <translation>较长的文字请放进抽屉，并把它注明为来源。</translation>
    </message>
    <message>
        <source>The name of a source can have up to {limit:,} characters.</source>
        <translation>来源的名称最多 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>A fact cannot end ({end}) before it starts ({start}).</source>
        <translation>事实的结束时间（{end}）不能早于开始时间（{start}）。</translation>
    </message>
    <message>
        <source>Check the dates.</source>
        <translation>请检查日期。</translation>
    </message>
    <message>
        <source>The new value is the same as the old one.</source>
        <translation>新值与旧值相同。</translation>
    </message>
    <message>
        <source>Give the value that replaces it.</source>
        <translation>请给出用来替换的值。</translation>
    </message>
    <message>
        <source>No fact “{subject} → {predicate} → {object}” holds at {when}.</source>
        <translation>在 {when}，没有成立的事实“{subject} → {predicate} → {object}”。</translation>
    </message>
    <message>
        <source>Query the subject for its facts and their dates.</source>
        <translation>请查询该主体的事实及其日期。</translation>
    </message>
    <message>
        <source>“{direction}” is not a direction.</source>
        <translation>“{direction}”不是方向。</translation>
    </message>
    <message>
        <source>Use outgoing, incoming or both.</source>
        <translation>请使用 outgoing、incoming 或 both。</translation>
    </message>
    <message>
        <source>That fact is already here.</source>
        <translation>这条事实已存在。</translation>
    </message>
    <message>
        <source>That fact has been changed or removed meanwhile.</source>
        <translation>这条事实在此期间已被修改或移除。</translation>
    </message>
    <message>
        <source>A tunnel&apos;s label can have up to {limit:,} characters.</source>
        <translation>通道的标签最多可有 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>A tunnel cannot lead from a room to itself.</source>
        <translation>通道不能从一个房间通向它自己。</translation>
    </message>
    <message>
        <source>Name two different rooms.</source>
        <translation>请指定两个不同的房间。</translation>
    </message>
    <message>
        <source>Drawer {drawer} is not in the room “{room}”.</source>
        <translation>抽屉 {drawer} 不在房间“{room}”中。</translation>
    </message>
    <message>
        <source>Give the id of its own room.</source>
        <translation>请给出它所在房间的 ID。</translation>
    </message>
    <message>
        <source>A walk can have 0 to {limit} hops.</source>
        <translation>一次遍历可以有 0 到 {limit} 跳。</translation>
    </message>
    <message>
        <source>Run the check in Settings, Health.</source>
        <translation>请在“设置”的“健康状况”中进行检查。</translation>
    </message>
    <message>
        <source>You can add up to {limit:,} topics at a time.</source>
        <translation>一次最多可以添加 {limit:,} 个主题。</translation>
    </message>
    <message>
        <source>There is no sorting by topic to undo.</source>
        <translation>没有可撤销的主题分类。</translation>
    </message>
    <message>
        <source>The diary entry is empty.</source>
        <translation>日记内容为空。</translation>
    </message>
    <message>
        <source>Give its text as `entry`.</source>
        <translation>请通过 `entry` 提供文字。</translation>
    </message>
    <message>
        <source>The OpenAI-compatible server</source>
        <translation>兼容 OpenAI 的服务器</translation>
    </message>
    <message>
        <source>the server at {place}</source>
        <translation>{place} 上的服务器</translation>
    </message>
    <message>
        <source>{title} at {place}</source>
        <translation>位于 {place} 的 {title}</translation>
    </message>
    <message>
        <source>Ollama’s cloud ({relay})</source>
        <translation>Ollama 云端（{relay}）</translation>
    </message>
    <message>
        <source>Ollama’s cloud ({relay}), through {place}</source>
        <translation>Ollama 云端（{relay}），经由 {place}</translation>
    </message>
    <message>
        <source>There is no provider called “{name}”.</source>
        <translation>没有名为“{name}”的提供方。</translation>
    </message>
    <message>
        <source>Use {names}.</source>
        <translation>请使用 {names}。</translation>
    </message>
    <message>
        <source>Write it like http://127.0.0.1:8080/v1.</source>
        <translation>请写成 http://127.0.0.1:8080/v1 这样的格式。</translation>
    </message>
    <message>
        <source>An address may not hold a password or a key.</source>
        <translation>地址中不能含有密码或密钥。</translation>
    </message>
    <message>
        <source>Put the key in its own box.</source>
        <translation>请把密钥填在专门的输入框中。</translation>
    </message>
    <message>
        <source>That does not look like an API key.</source>
        <translation>这看起来不像 API 密钥。</translation>
    </message>
    <message>
        <source>There is no key for {title}.</source>
        <translation>没有 {title} 的密钥。</translation>
    </message>
    <message>
        <source>Nothing was sent, because you have not agreed to send to {recipient}.</source>
        <translation>你尚未同意发送给 {recipient}，所以没有发送任何内容。</translation>
    </message>
    <message>
        <source>Nothing was sent, because the call could not be logged.</source>
        <translation>无法记录这次请求，所以没有发送任何内容。</translation>
    </message>
    <message>
        <source>Check {path}.</source>
        <translation>请检查 {path}。</translation>
    </message>
    <message>
        <source>{title} did not answer in {seconds:g} seconds.</source>
        <translation>{title} 在 {seconds:g} 秒内没有响应。</translation>
    </message>
    <message>
        <source>Try again, or choose a smaller model.</source>
        <translation>请重试，或选择小一些的模型。</translation>
    </message>
    <message>
        <source>{title} could not be reached at {address}.</source>
        <translation>无法连接 {address} 上的 {title}。</translation>
    </message>
    <message>
        <source>Check that it is running, with its server on.</source>
        <translation>请确认它正在运行，且已开启服务器。</translation>
    </message>
    <message>
        <source>Check your connection.</source>
        <translation>请检查网络连接。</translation>
    </message>
    <message>
        <source>{title} sent a reply that could not be read.</source>
        <translation>{title} 的回复无法读取。</translation>
    </message>
    <message>
        <source>{title} stopped before its reply was complete.</source>
        <translation>{title} 在回复完成前中断了。</translation>
    </message>
    <message>
        <source>The reply reached its greatest length, and is cut short.</source>
        <translation>回复已达到最大长度，因此被截断。</translation>
    </message>
    <message>
        <source>{title} does not stream that model’s replies to your account.</source>
        <translation>{title} 不向你的账户提供该模型的流式回复。</translation>
    </message>
    <message>
        <source>{title} declined to answer.</source>
        <translation>{title} 拒绝回答。</translation>
    </message>
    <message>
        <source>{title} pointed to another address, which Palazzo never follows.</source>
        <translation>{title} 指向了另一个地址，Palazzo 绝不跟随跳转。</translation>
    </message>
    <message>
        <source>{title} did not accept the key.</source>
        <translation>{title} 不接受这个密钥。</translation>
    </message>
    <message>
        <source>{title} says that your credit or spending limit is used up.</source>
        <translation>{title} 提示你的余额或消费限额已用完。</translation>
    </message>
    <message>
        <source>Check your account there.</source>
        <translation>请检查你在那里的账户。</translation>
    </message>
    <message>
        <source>{title} is getting too many requests.</source>
        <translation>{title} 收到的请求太多。</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>请过一分钟再试。</translation>
    </message>
    <message>
        <source>{title} has no such model or address.</source>
        <translation>{title} 没有这个模型或地址。</translation>
    </message>
    <message>
        <source>Choose a model from its list, and check the address.</source>
        <translation>请从它的列表中选择模型，并检查地址。</translation>
    </message>
    <message>
        <source>{title} is busy or out of order (error {status}).</source>
        <translation>{title} 繁忙或出了故障（错误 {status}）。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>{title} rejected the request (error {status}).</source>
        <translation>{title} 拒绝了请求（错误 {status}）。</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>请换个模型试试。</translation>
    </message>
    <message>
        <source>{title} cannot reply in JSON with that model.</source>
        <translation>{title} 无法用该模型以 JSON 回复。</translation>
    </message>
    <message>
        <source>{title} runs that model with too short a context.</source>
        <translation>{title} 运行该模型时的上下文太短。</translation>
    </message>
    <message>
        <source>Raise its context length there, or try another model.</source>
        <translation>请在那里调大它的上下文长度，或换一个模型。</translation>
    </message>
    <message>
        <source>Ollama has no model called “{name}”.</source>
        <translation>Ollama 中没有名为“{name}”的模型。</translation>
    </message>
    <message>
        <source>Name one of Ollama’s models first.</source>
        <translation>请先指定 Ollama 的一个模型。</translation>
    </message>
    <message>
        <source>Ollama could not download “{name}”: {reason}.</source>
        <translation>Ollama 无法下载“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>Check the name and your connection.</source>
        <translation>请检查名称和网络连接。</translation>
    </message>
    <message>
        <source>The download broke off.</source>
        <translation>下载中断了。</translation>
    </message>
    <message>
        <source>Start it again, and it goes on from there.</source>
        <translation>重新开始即可从中断处继续。</translation>
    </message>
    <message>
        <source>The user&apos;s palace is locked, so nothing can be read or saved until they unlock it in Palazzo.</source>
        <translation>用户的宫殿已锁定，在 Palazzo 中解锁之前无法读取或保存任何内容。</translation>
    </message>
    <message>
        <source>This palace has no password.</source>
        <translation>此宫殿没有密码。</translation>
    </message>
    <message>
        <source>This palace is encrypted already.</source>
        <translation>此宫殿已经加密。</translation>
    </message>
    <message>
        <source>A password needs {least} to {most:,} characters.</source>
        <translation>密码需要 {least} 到 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>There is no terminal to ask for the password in.</source>
        <translation>没有可用于询问密码的终端。</translation>
    </message>
    <message>
        <source>Use --password-stdin.</source>
        <translation>请使用 --password-stdin。</translation>
    </message>
    <message>
        <source>That is neither the password nor the recovery code.</source>
        <translation>这既不是密码，也不是恢复码。</translation>
    </message>
    <message>
        <source>The palace’s key files are damaged, and that opens none of its backups.</source>
        <translation>宫殿的密钥文件已损坏，而输入的内容打不开它的任何备份。</translation>
    </message>
    <message>
        <source>Type your recovery code, or the password that you had when a backup was made.</source>
        <translation>请输入恢复码，或制作备份时使用的密码。</translation>
    </message>
    <message>
        <source>Both key files in {folder} are missing or damaged.</source>
        <translation>{folder} 中的两个密钥文件都已丢失或损坏。</translation>
    </message>
    <message>
        <source>Put key.json back from a copy of that folder, or restore an encrypted backup.</source>
        <translation>请从该文件夹的副本中放回 key.json，或恢复一个加密的备份。</translation>
    </message>
    <message>
        <source>This palace is encrypted, and its encrypted files are missing.</source>
        <translation>此宫殿已加密，但它的加密文件不见了。</translation>
    </message>
    <message>
        <source>Copy its whole folder again, or restore a backup.</source>
        <translation>请重新复制整个文件夹，或恢复备份。</translation>
    </message>
    <message>
        <source>Type your password instead.</source>
        <translation>请改为输入密码。</translation>
    </message>
    <message>
        <source>The palace could not be kept unlocked.</source>
        <translation>无法让宫殿保持解锁。</translation>
    </message>
    <message>
        <source>Try again. The log is in {folder}.</source>
        <translation>请重试。日志位于 {folder}。</translation>
    </message>
    <message>
        <source>The palace could not be locked.</source>
        <translation>无法锁定宫殿。</translation>
    </message>
    <message>
        <source>Log out, or restart the computer.</source>
        <translation>请注销或重启电脑。</translation>
    </message>
    <message>
        <source>This needs {needed:,} MB free on the palace’s disk, which has {free:,} MB.</source>
        <translation>这需要宫殿所在磁盘有 {needed:,} MB 可用空间，目前只有 {free:,} MB。</translation>
    </message>
    <message>
        <source>The copy was not the same as the palace, so nothing was changed.</source>
        <translation>副本与宫殿不一致，因此未做任何更改。</translation>
    </message>
    <message>
        <source>That would leave a readable copy in an encrypted palace.</source>
        <translation>这会在加密的宫殿中留下可读的副本。</translation>
    </message>
    <message>
        <source>Save the file instead.</source>
        <translation>请改为保存该文件。</translation>
    </message>
    <message>
        <source>“{name}” is encrypted.</source>
        <translation>“{name}”已加密。</translation>
    </message>
    <message>
        <source>Give its password or recovery code.</source>
        <translation>请提供它的密码或恢复码。</translation>
    </message>
    <message>
        <source>That does not open “{name}”.</source>
        <translation>这打不开“{name}”。</translation>
    </message>
    <message>
        <source>Type the recovery code, or the password that you had when it was made.</source>
        <translation>请输入恢复码，或制作该备份时使用的密码。</translation>
    </message>
    <message>
        <source>The palace was not encrypted</source>
        <translation>宫殿未加密</translation>
    </message>
    <message>
        <source>The password was not removed</source>
        <translation>密码未移除</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>未做任何更改</translation>
    </message>
    <message>
        <source>“{name}” was not encrypted</source>
        <translation>“{name}”未加密</translation>
    </message>
    <message>
        <source>The new text does not hold the drawer&apos;s masked secrets in their order, so one could be lost.</source>
        <translation>新文本没有按原顺序保留抽屉中被遮盖的机密，可能会丢失其中一个。</translation>
    </message>
    <message>
        <source>Keep each run of • once, where it belongs, or ask the user to edit the message in Palazzo&apos;s window.</source>
        <translation>请让每一串 • 在原处保留一次，或请用户在 Palazzo 窗口中编辑这条消息。</translation>
    </message>
    <message>
        <source>This change would part a masked secret from the words that show it to be one.</source>
        <translation>此更改会把被遮盖的机密与表明它是机密的文字分开。</translation>
    </message>
    <message>
        <source>Keep each run of • together with the words around it, or ask the user to do it in Palazzo&apos;s window.</source>
        <translation>请让每一串 • 与前后文字保持在一起，或请用户在 Palazzo 窗口中操作。</translation>
    </message>
    <message>
        <source>Is “{chat}” the same chat as the one of that name that you imported before? {meanwhile}</source>
        <translation>“{chat}”与你之前导入的同名聊天是同一个吗？{meanwhile}</translation>
    </message>
    <message>
        <source>Is “{chat}” the same chat as “{other}”? They share only a few messages. {meanwhile}</source>
        <translation>“{chat}”与“{other}”是同一个聊天吗？它们只有少数消息相同。{meanwhile}</translation>
    </message>
    <message>
        <source>Is “{chat}” a chat that you erased? Until you say, what may be erased is left out, and the rest is kept private.</source>
        <translation>“{chat}”是你抹除过的聊天吗？在你回答之前，可能已抹除的内容不会导入，其余内容保持私密。</translation>
    </message>
    <message>
        <source>Until you say, both are kept whole.</source>
        <translation>在你回答之前，两者都会完整保留。</translation>
    </message>
    <message>
        <source>Until you say, it is kept private.</source>
        <translation>在你回答之前，它会保持私密。</translation>
    </message>
    <message>
        <source>“{chat}” is now kept as one chat with the earlier one.</source>
        <translation>“{chat}”现已与之前的聊天合为一个。</translation>
    </message>
    <message>
        <source>“{chat}” is now kept as a chat of its own.</source>
        <translation>“{chat}”现已作为单独的聊天保存。</translation>
    </message>
    <message>
        <source>“{chat}” is still private. To let assistants read it, turn that off for the wing “{wing}”.</source>
        <translation>“{chat}”仍是私密的。要让助手读取，请关闭分区“{wing}”的私密开关。</translation>
    </message>
    <message>
        <source>The order of day and month in “{chat}” is unclear, so it was read as in your earlier import.</source>
        <translation>“{chat}”中日和月的顺序不明确，已按之前导入时的顺序读取。</translation>
    </message>
    <message>
        <source>An earlier import of “{chat}” read its dates in another order, and those messages keep their dates. To correct them, undo the earlier import and this one on the Import page, then import this file again.</source>
        <translation>之前导入“{chat}”时按另一种顺序读取了日期，那些消息的日期保持不变。如需更正，请在“导入”页面撤销之前的导入和本次导入，然后重新导入此文件。</translation>
    </message>
    <message>
        <source>Chat {number:,} is damaged. Export it again, then retry.</source>
        <translation>第 {number:,} 个聊天已损坏。请重新导出，然后重试。</translation>
    </message>
    <message>
        <source>The messages of “{chat}” are damaged. Download or export it again, then retry.</source>
        <translation>“{chat}”的消息已损坏。请重新下载或导出，然后重试。</translation>
    </message>
    <message>
        <source>In “{chat}”, message {number:,} cannot be read. {reason}</source>
        <translation>“{chat}”中的第 {number:,} 条消息无法读取。{reason}</translation>
    </message>
    <message>
        <source>Slack&apos;s {name} is damaged, so some names may show as codes.</source>
        <translation>Slack 的 {name} 已损坏，部分名字可能显示为代码。</translation>
    </message>
    <message>
        <source>This Telegram export holds no chats. Export again, and tick the kinds of chat that you want.</source>
        <translation>这份 Telegram 导出文件中没有聊天。请重新导出，并勾选你想要的聊天类型。</translation>
    </message>
    <message>
        <source>This is Telegram&apos;s HTML export, which Palazzo does not read. In Telegram Desktop, export again with the format set to “Machine-readable JSON”, and import the result.json that it makes.</source>
        <translation>这是 Telegram 的 HTML 导出文件，Palazzo 不读取这种格式。请在 Telegram Desktop 中把格式设为“Machine-readable JSON”重新导出，再导入生成的 result.json。</translation>
    </message>
    <message>
        <source>No message in this WhatsApp chat can be read.</source>
        <translation>这个 WhatsApp 聊天中没有可读取的消息。</translation>
    </message>
    <message>
        <source>{name} was sent as a file inside the chat. To keep it too, import it by itself.</source>
        <translation>{name} 是在聊天中作为文件发送的。如果也想保存它，请单独导入。</translation>
    </message>
    <message>
        <source>“{chat}” has dates that Palazzo cannot read. Their messages are kept without a time.</source>
        <translation>“{chat}”中有 Palazzo 无法读取的日期。这些消息已保存，但没有时间。</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>The dates in “{chat}” cannot have the {wanted}, so they were read {order}.</source>
        <translation>“{chat}”中的日期不可能是“{wanted}”，所以按“{order}”读取。</translation>
    </message>
    <message>
        <source>The order of day and month in “{chat}” is unclear. It was read {order}, so {written} is {day}. If that is wrong, first undo this import on the Import page, then choose the date order and import it again.</source>
        <translation>“{chat}”中日和月的顺序不明确。已按“{order}”读取，所以 {written} 是 {day}。如果不对，请先在“导入”页面撤销这次导入，选好日期顺序后重新导入。</translation>
    </message>
    <message>
        <source>There is no model called “{name}” here.</source>
        <translation>这里没有名为“{name}”的模型。</translation>
    </message>
    <message>
        <source>Add it first, or choose one from the list.</source>
        <translation>请先添加它，或从列表中选择一个。</translation>
    </message>
    <message>
        <source>The model “{name}” is not on this computer.</source>
        <translation>模型“{name}”不在本机上。</translation>
    </message>
    <message>
        <source>The model “{name}” could not be loaded ({reason}).</source>
        <translation>无法加载模型“{name}”（{reason}）。</translation>
    </message>
    <message>
        <source>“{name}” came with Palazzo and cannot be removed.</source>
        <translation>“{name}”是 Palazzo 自带的，无法移除。</translation>
    </message>
    <message>
        <source>“{name}” is in use.</source>
        <translation>“{name}”正在使用中。</translation>
    </message>
    <message>
        <source>Choose another, and let it finish.</source>
        <translation>请另选一个，并等它完成。</translation>
    </message>
    <message>
        <source>{folder} could not be removed: {reason}.</source>
        <translation>无法移除 {folder}：{reason}。</translation>
    </message>
    <message>
        <source>Restart Palazzo, then retry.</source>
        <translation>请重启 Palazzo，然后重试。</translation>
    </message>
    <message>
        <source>That is neither a folder nor a model’s name.</source>
        <translation>这既不是文件夹，也不是模型名称。</translation>
    </message>
    <message>
        <source>Write it like sentence-transformers/all-mpnet-base-v2.</source>
        <translation>请写成 sentence-transformers/all-mpnet-base-v2 这样的格式。</translation>
    </message>
    <message>
        <source>{folder} cannot be read: {reason}.</source>
        <translation>无法读取 {folder}：{reason}。</translation>
    </message>
    <message>
        <source>That model is larger than {gigabytes} GB.</source>
        <translation>该模型大于 {gigabytes} GB。</translation>
    </message>
    <message>
        <source>Choose a smaller one.</source>
        <translation>请选择小一些的。</translation>
    </message>
    <message>
        <source>That model is not a sentence-transformers model: it has no modules.json.</source>
        <translation>该模型不是 sentence-transformers 模型：它没有 modules.json。</translation>
    </message>
    <message>
        <source>That model has settings that cannot be read.</source>
        <translation>该模型的设置无法读取。</translation>
    </message>
    <message>
        <source>That model is built in a way that Palazzo does not support.</source>
        <translation>Palazzo 不支持该模型的结构。</translation>
    </message>
    <message>
        <source>That model has no tokenizer.json.</source>
        <translation>该模型没有 tokenizer.json。</translation>
    </message>
    <message>
        <source>That model has no weights in one safetensors or ONNX file, and other kinds can hold code.</source>
        <translation>该模型的权重不在单个 safetensors 或 ONNX 文件中，而其他格式可能含有代码。</translation>
    </message>
    <message>
        <source>That model needs to run code of its own, which Palazzo never allows.</source>
        <translation>该模型需要运行自带的代码，而 Palazzo 从不允许这样做。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>result-order</source>
        <translation>结果排序</translation>
    </message>
    <message>
        <source>The {purpose} model is damaged.</source>
        <translation>{purpose}模型已损坏。</translation>
    </message>
    <message>
        <source>The {purpose} model could not be saved in {folder}: {reason}.</source>
        <translation>无法把{purpose}模型保存到 {folder}：{reason}。</translation>
    </message>
    <message>
        <source>Check the disk, then try again.</source>
        <translation>请检查磁盘，然后重试。</translation>
    </message>
    <message>
        <source>Some excerpts are private, so the model was not sent them.</source>
        <translation>部分摘录是私密的，因此没有发送给模型。</translation>
    </message>
    <message>
        <source>The model was given fewer excerpts, because it cannot read so much at once.</source>
        <translation>模型一次读不了这么多，所以提供给它的摘录有所减少。</translation>
    </message>
    <message>
        <source>Answered by {recipient}, which was sent the question and {passages} excerpts.</source>
        <translation>由 {recipient} 回答，已向其发送问题和 {passages} 段摘录。</translation>
    </message>
    <message>
        <source>The answer cites [{number}], and there is no such excerpt.</source>
        <translation>回答引用了 [{number}]，但并没有这段摘录。</translation>
    </message>
    <message>
        <source>“{words}” is not in the excerpt that the answer takes it from.</source>
        <translation>回答所引的摘录中并没有“{words}”。</translation>
    </message>
    <message>
        <source>The answer cites no excerpt, so check it against those below.</source>
        <translation>回答没有引用任何摘录，请对照下方原文核实。</translation>
    </message>
    <message>
        <source>The question and its excerpts are more than “{model}” can read at once.</source>
        <translation>问题及相关摘录太长，“{model}”一次读不完。</translation>
    </message>
    <message>
        <source>{name} offers no way to save its conversations automatically, or to brief it as they start.</source>
        <translation>{name} 不支持自动保存对话，也不支持在对话开始时介绍情况。</translation>
    </message>
    <message>
        <source>{count:,} labels</source>
        <translation>{count:,} 个标签</translation>
    </message>
    <message>
        <source>{count:,} label</source>
        <translation>{count:,} 个标签</translation>
    </message>
    <message>
        <source>{count:,} records</source>
        <translation>{count:,} 条记录</translation>
    </message>
    <message>
        <source>{count:,} record</source>
        <translation>{count:,} 条记录</translation>
    </message>
    <message>
        <source>The text cannot be empty.</source>
        <translation>文字不能为空。</translation>
    </message>
    <message>
        <source>A note that is written here holds at most {limit:,} characters.</source>
        <translation>在这里写的笔记最多容纳 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>A merge needs two or more different conversations.</source>
        <translation>合并需要至少两个不同的对话。</translation>
    </message>
    <message>
        <source>Only some of these conversations are in the archive or the trash.</source>
        <translation>这些对话只有一部分在归档或回收站中。</translation>
    </message>
    <message>
        <source>The wing “{name}” still has conversations, perhaps in the archive or the trash.</source>
        <translation>分区“{name}”中还有对话，可能在归档或回收站中。</translation>
    </message>
    <message>
        <source>That would let assistants read conversations of a private wing.</source>
        <translation>那样会让助手读到私密分区的对话。</translation>
    </message>
    <message>
        <source>The messages of step {step} have changed since.</source>
        <translation>步骤 {step} 的消息后来已有更改。</translation>
    </message>
    <message>
        <source>That cannot be undone, because the conversations have been changed since.</source>
        <translation>无法撤销，因为这些对话此后有过改动。</translation>
    </message>
    <message>
        <source>The server at {address} still holds numbers that stand for what you erased. They go when it can be reached.</source>
        <translation>{address} 上的服务器仍存有代表你已抹除内容的数字。连接恢复后就会删除它们。</translation>
    </message>
    <message>
        <source>{count:,} pictures and files are named in the conversations, but are not in the export.</source>
        <translation>对话中提到的 {count:,} 个图片和文件不在导出文件里。</translation>
    </message>
    <message>
        <source>{count:,} picture or file is named in the conversations, but is not in the export.</source>
        <translation>对话中提到的 {count:,} 个图片或文件不在导出文件里。</translation>
    </message>
    <message>
        <source>This is Claude&apos;s list of download links, and holds no conversations itself. Open it in a text editor, copy the link beside conversations-000.zip into a browser that is signed in to Claude, and import the zip that it downloads.</source>
        <translation>这是 Claude 的下载链接列表，本身不含对话。请用文本编辑器打开它，把 conversations-000.zip 旁的链接复制到已登录 Claude 的浏览器中，再导入下载到的 zip 文件。</translation>
    </message>
    <message>
        <source>This Google Takeout holds no Gemini conversations. At takeout.google.com, deselect all, tick “My Activity” (not “Gemini”), and under “All activity data included” keep only “Gemini Apps”. If that download is empty too, Gemini Apps Activity is turned off in your Google account.</source>
        <translation>这份 Google Takeout 中没有 Gemini 对话。请在 takeout.google.com 取消全选，勾选“我的活动”（不是“Gemini”），并在“已包含所有活动数据”中只保留“Gemini Apps”。如果那样下载的仍是空的，说明你的 Google 账户关闭了 Gemini 应用活动记录。</translation>
    </message>
    <message>
        <source>{place} is not a conversation as Palazzo writes it: {reason}. Correct it, then retry.</source>
        <translation>{place} 不是 Palazzo 格式的对话：{reason}。请改正后重试。</translation>
    </message>
    <message>
        <source>{place} has a link that was left out: {reason}.</source>
        <translation>{place} 中有一条关联被略过：{reason}。</translation>
    </message>
    <message>
        <source>two of its messages have one origin</source>
        <translation>其中两条消息的来源标识相同</translation>
    </message>
    <message>
        <source>MemPalace kept conversations in pieces, mostly without their titles and dates. If you still have the original exports, import them too.</source>
        <translation>MemPalace 把对话拆成片段保存，大多没有标题和日期。如果原始的导出文件还在，请一并导入。</translation>
    </message>
    <message>
        <source>{count:,} facts belong to no conversation, so a private wing does not hide them from assistants.</source>
        <translation>{count:,} 条事实不属于任何对话，因此私密分区无法对助手隐藏它们。</translation>
    </message>
    <message>
        <source>{count:,} fact belongs to no conversation, so a private wing does not hide it from assistants.</source>
        <translation>{count:,} 条事实不属于任何对话，因此私密分区无法对助手隐藏它。</translation>
    </message>
    <message>
        <source>{things} left out, for lack of the conversation or message that each belongs to.</source>
        <translation>略过了 {things}，因为缺少它们所属的对话或消息。</translation>
    </message>
    <message>
        <source>Palazzo found no conversations or documents in it that it can read. Import the zip that your chat service sent you, or the conversations file inside it.</source>
        <translation>Palazzo 没有在其中找到能读取的对话或文档。请导入对话服务发给你的 zip 文件，或其中的 conversations 文件。</translation>
    </message>
    <message>
        <source>It is from {product}, whose conversations Palazzo cannot read yet. Nothing of it was kept.</source>
        <translation>它来自 {product}，Palazzo 还不能读取其对话。未保留任何内容。</translation>
    </message>
    <message>
        <source>It seems to hold conversations, in a layout that Palazzo does not know. They were not kept.</source>
        <translation>它似乎包含对话，但 Palazzo 不认识其结构。这些对话未保留。</translation>
    </message>
    <message>
        <source>Preparing search by meaning met an unexpected {error}.</source>
        <translation>准备语义搜索时遇到意外错误 {error}。</translation>
    </message>
    <message>
        <source>The links between wings could not be worked out.</source>
        <translation>无法计算分区之间的关联。</translation>
    </message>
    <message>
        <source>The palace in {folder} is locked.</source>
        <translation>{folder} 中的宫殿已锁定。</translation>
    </message>
    <message>
        <source>Unlock it in Palazzo’s window.</source>
        <translation>请在 Palazzo 窗口中解锁。</translation>
    </message>
    <message>
        <source>Set one under Settings, Password.</source>
        <translation>请在“设置”的“密码”中设置。</translation>
    </message>
    <message>
        <source>This computer has no password store that Palazzo can use.</source>
        <translation>这台电脑没有 Palazzo 可用的密码库。</translation>
    </message>
    <message>
        <source>This computer’s password store does not have the key.</source>
        <translation>这台电脑的密码库中没有该密钥。</translation>
    </message>
    <message>
        <source>Add it under Settings, Advanced, Search model.</source>
        <translation>请在“设置”的“高级”中打开“搜索模型”添加它。</translation>
    </message>
    <message>
        <source>Choose another under Settings, Advanced, Search model.</source>
        <translation>请在“设置”的“高级”中打开“搜索模型”，另选一个。</translation>
    </message>
    <message>
        <source>“{name}” only orders results.</source>
        <translation>“{name}”只用来排序结果。</translation>
    </message>
    <message>
        <source>Switch it on under Settings, Advanced, Result order.</source>
        <translation>请在“设置”的“高级”中打开“结果排序”开启它。</translation>
    </message>
    <message>
        <source>Turn it off under Settings, Advanced, Result order.</source>
        <translation>请在“设置”的“高级”中打开“结果排序”关闭它。</translation>
    </message>
    <message>
        <source>Download it again. Search by words still works.</source>
        <translation>请重新下载。按字词搜索仍可使用。</translation>
    </message>
    <message>
        <source>Add it again from its folder. Search by words still works.</source>
        <translation>请从它的文件夹重新添加。按字词搜索仍可使用。</translation>
    </message>
    <message>
        <source>The {purpose} model needs {needed:,.0f} MB of free space, and there is {free:,.0f}.</source>
        <translation>{purpose}模型需要 {needed:,.0f} MB 的可用空间，目前只有 {free:,.0f} MB。</translation>
    </message>
    <message>
        <source>Make room on the disk, then try again.</source>
        <translation>请在磁盘上腾出空间，然后重试。</translation>
    </message>
    <message>
        <source>The download of the {purpose} model broke off.</source>
        <translation>{purpose}模型的下载中断了。</translation>
    </message>
    <message>
        <source>The download was stopped. Start it again to go on from there.</source>
        <translation>下载已停止。重新开始即可从中断处继续。</translation>
    </message>
    <message>
        <source>The model could not be downloaded ({reason}).</source>
        <translation>无法下载模型（{reason}）。</translation>
    </message>
    <message>
        <source>“{name}” could not be downloaded: it does not exist, needs a login, or is blocked here.</source>
        <translation>无法下载“{name}”：它不存在、需要登录，或在当前网络中无法访问。</translation>
    </message>
    <message>
        <source>Check the name, or add the model from a folder.</source>
        <translation>请检查名称，或从文件夹添加模型。</translation>
    </message>
    <message>
        <source>That is not a site’s address. Write it like https://hf-mirror.com.</source>
        <translation>这不是网站地址。请写成 https://hf-mirror.com 这样的形式。</translation>
    </message>
    <message>
        <source>The variable HF_ENDPOINT sets the site, so it cannot be changed here.</source>
        <translation>下载网站由环境变量 HF_ENDPOINT 指定，无法在这里更改。</translation>
    </message>
    <message>
        <source>Only a model of Ollama or LM Studio has an address.</source>
        <translation>只有 Ollama 或 LM Studio 的模型才有地址。</translation>
    </message>
    <message>
        <source>That is not a model’s name.</source>
        <translation>这不是模型名称。</translation>
    </message>
    <message>
        <source>Choose one from the list.</source>
        <translation>请从列表中选择一个。</translation>
    </message>
    <message>
        <source>{address} is another computer, and a search model reads every message, private ones too.</source>
        <translation>{address} 是另一台电脑，而搜索模型会读取每一条消息，包括私密的。</translation>
    </message>
    <message>
        <source>Run {title} on this computer, or choose another model.</source>
        <translation>请在本机运行 {title}，或选择其他模型。</translation>
    </message>
    <message>
        <source>“{name}” runs in Ollama’s cloud, and a search model reads every message, private ones too.</source>
        <translation>“{name}”在 Ollama 云端运行，而搜索模型会读取每一条消息，包括私密的。</translation>
    </message>
    <message>
        <source>Nothing was sent. Choose a model that runs on this computer.</source>
        <translation>没有发送任何内容。请选择在本机运行的模型。</translation>
    </message>
    <message>
        <source>{title} now has a different model under the name “{name}”.</source>
        <translation>{title} 中名为“{name}”的模型已换成了另一个。</translation>
    </message>
    <message>
        <source>The model “{name}” runs only in Palazzo’s full edition.</source>
        <translation>模型“{name}”只能在 Palazzo 完整版中运行。</translation>
    </message>
    <message>
        <source>Search by keyword works, and nothing is lost. Use another model, or install the full edition.</source>
        <translation>关键词搜索仍可用，内容也不会丢失。请改用其他模型，或安装完整版。</translation>
    </message>
    <message>
        <source>There is already a palace in {folder}.</source>
        <translation>{folder} 中已有一座宫殿。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请选择其他文件夹。</translation>
    </message>
    <message>
        <source>{folder} is not empty.</source>
        <translation>{folder} 不是空的。</translation>
    </message>
    <message>
        <source>Choose an empty folder.</source>
        <translation>请选择一个空文件夹。</translation>
    </message>
    <message>
        <source>The copy in {folder} came out wrong.</source>
        <translation>{folder} 中的副本有误。</translation>
    </message>
    <message>
        <source>The palace was not moved.</source>
        <translation>宫殿没有移动。</translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service would not stop.</source>
        <translation>Palazzo 的后台服务无法停止。</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again.</source>
        <translation>没有做任何更改。请重试。</translation>
    </message>
    <message>
        <source>The palace cannot be moved to {folder}</source>
        <translation>宫殿无法移到 {folder}</translation>
    </message>
    <message>
        <source>The palace was not moved to {folder}</source>
        <translation>宫殿未能移到 {folder}</translation>
    </message>
    <message>
        <source>{file} could not be written</source>
        <translation>无法写入 {file}</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>Check its name and place, then retry.</source>
        <translation>请检查它的名称和位置，然后重试。</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not a file.</source>
        <translation>这是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>Save what it gives to a file, then import that.</source>
        <translation>请把它的输出保存为文件后再导入。</translation>
    </message>
    <message>
        <source>This is a palace&apos;s own database.</source>
        <translation>这是宫殿自己的数据库。</translation>
    </message>
    <message>
        <source>Export that palace, then import the export.</source>
        <translation>请先导出那座宫殿，再导入导出的文件。</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>无法读取：{reason}。</translation>
    </message>
    <message>
        <source>Check it, then retry.</source>
        <translation>请检查后重试。</translation>
    </message>
    <message>
        <source>Check the file, then retry.</source>
        <translation>请检查文件，然后重试。</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}. Check its permissions, then retry.</source>
        <translation>无法读取：{reason}。请检查它的权限，然后重试。</translation>
    </message>
    <message>
        <source>It is not valid {encoding} text.</source>
        <translation>它不是有效的 {encoding} 文本。</translation>
    </message>
    <message>
        <source>Save it as UTF-8, then retry.</source>
        <translation>请另存为 UTF-8，然后重试。</translation>
    </message>
    <message>
        <source>The file is cut off in the middle of a character.</source>
        <translation>文件在一个字符的中间被截断。</translation>
    </message>
    <message>
        <source>The file is cut off before its end. What came before the cut was kept.</source>
        <translation>文件不完整。截断之前的内容已保存。</translation>
    </message>
    <message>
        <source>This zip is damaged or cut off, perhaps by an unfinished download.</source>
        <translation>这个 zip 文件已损坏或不完整，可能是没有下载完。</translation>
    </message>
    <message>
        <source>This zip cannot be opened: {reason}.</source>
        <translation>无法打开这个 zip 文件：{reason}。</translation>
    </message>
    <message>
        <source>The archive is damaged here.</source>
        <translation>压缩包在此处已损坏。</translation>
    </message>
    <message>
        <source>It has a password, or a compression that Palazzo cannot open.</source>
        <translation>它设有密码，或使用了 Palazzo 无法打开的压缩方式。</translation>
    </message>
    <message>
        <source>Unpack it yourself, then import the folder.</source>
        <translation>请自行解压，再导入文件夹。</translation>
    </message>
    <message>
        <source>The compressed file is damaged. What came before was kept.</source>
        <translation>压缩文件已损坏。之前的内容已保存。</translation>
    </message>
    <message>
        <source>The compressed file is cut off. What came before the cut was kept.</source>
        <translation>压缩文件不完整。截断之前的内容已保存。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit:,} files.</source>
        <translation>它超过了 {limit:,} 个文件的上限。</translation>
    </message>
    <message>
        <source>Unpacked, it is over the limit of {gigabytes} GB.</source>
        <translation>解压后超过了 {gigabytes} GB 的上限。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {gigabytes} GB.</source>
        <translation>解压后超过了 {gigabytes} GB 的上限。</translation>
    </message>
    <message>
        <source>Unpacked, it is over the limit of {limit} times its size.</source>
        <translation>解压后超过了自身大小 {limit} 倍的上限。</translation>
    </message>
    <message>
        <source>If you trust it, unpack it yourself, then import the folder.</source>
        <translation>如果你信任它，请自行解压，再导入文件夹。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} archives inside each other.</source>
        <translation>压缩包嵌套超过了 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>Unpack the outer ones yourself, then import the folder.</source>
        <translation>请自行解压外面几层，再导入文件夹。</translation>
    </message>
    <message>
        <source>One record in it is over the limit of {megabytes} MB.</source>
        <translation>其中一条记录超过了 {megabytes} MB 的上限。</translation>
    </message>
    <message>
        <source>One text in it is over the limit of {megabytes} MB.</source>
        <translation>其中一段文字超过了 {megabytes} MB 的上限。</translation>
    </message>
    <message>
        <source>Its data is nested more than {limit} deep.</source>
        <translation>它的数据嵌套超过了 {limit} 层。</translation>
    </message>
    <message>
        <source>It has something else where a record should be.</source>
        <translation>本应是一条记录的地方是别的内容。</translation>
    </message>
    <message>
        <source>It has something else where a list should be.</source>
        <translation>本应是一个列表的地方是别的内容。</translation>
    </message>
    <message>
        <source>Its messages are in a layout that Palazzo does not know. Their words were kept, without who said them.</source>
        <translation>Palazzo 不认识其消息的结构。文字已保留，但没有发言者。</translation>
    </message>
    <message>
        <source>In {name}, {count:,} records with text are of a kind that Palazzo does not know, and were left out: {kinds}.</source>
        <translation>{name} 中有 {count:,} 条含文字的记录属于 Palazzo 不认识的类型，已略过：{kinds}。</translation>
    </message>
    <message>
        <source>In {name}, {count:,} record with text is of a kind that Palazzo does not know, and was left out: {kinds}.</source>
        <translation>{name} 中有 {count:,} 条含文字的记录属于 Palazzo 不认识的类型，已略过：{kinds}。</translation>
    </message>
    <message>
        <source>A record on line {line:,} is damaged.</source>
        <translation>第 {line:,} 行的一条记录已损坏。</translation>
    </message>
    <message>
        <source>Only what came before it was kept.</source>
        <translation>只保存了它之前的内容。</translation>
    </message>
    <message>
        <source>Record {number:,} cannot be read. {reason}</source>
        <translation>第 {number:,} 条记录无法读取。{reason}</translation>
    </message>
    <message>
        <source>Conversation {number:,} cannot be read. {reason}</source>
        <translation>无法读取对话 {number:,}。{reason}</translation>
    </message>
    <message>
        <source>Conversation {number:,} (“{title}”) cannot be read. {reason}</source>
        <translation>无法读取对话 {number:,}（“{title}”）。{reason}</translation>
    </message>
    <message>
        <source>Record {number:,} is not a conversation. Download or export it again, then retry.</source>
        <translation>第 {number:,} 条记录不是对话。请重新下载或导出，然后重试。</translation>
    </message>
    <message>
        <source>Record {number:,} is incomplete. Download or export it again, then retry.</source>
        <translation>第 {number:,} 条记录不完整。请重新下载或导出，然后重试。</translation>
    </message>
    <message>
        <source>Line {number:,} is damaged and was left out. The rest was kept.</source>
        <translation>第 {number:,} 行已损坏，已略过。其余内容已保存。</translation>
    </message>
    <message>
        <source>Record {number:,} is damaged and was left out. The rest was kept.</source>
        <translation>第 {number:,} 条记录已损坏，已略过。其余内容已保存。</translation>
    </message>
    <message>
        <source>{count:,} more lines are damaged and were left out.</source>
        <translation>另有 {count:,} 行已损坏，已略过。</translation>
    </message>
    <message>
        <source>The last line of {name} is not finished. It will be read once the rest has been written.</source>
        <translation>{name} 的最后一行还没写完。等其余部分写完后就会读取。</translation>
    </message>
    <message>
        <source>Times marked {zone} were read as UTC{hours} hours.</source>
        <translation>标有 {zone} 的时间已按 UTC{hours} 小时读取。</translation>
    </message>
    <message>
        <source>Some dates could not be read, and those prompts were kept without one.</source>
        <translation>部分日期无法读取，这些提问已保存，但没有日期。</translation>
    </message>
    <message>
        <source>Some prompts in {name} have no time that can be read. They were kept without a date.</source>
        <translation>{name} 中部分提问没有可读取的时间。它们已保存，但没有日期。</translation>
    </message>
    <message>
        <source>In {name}: {doubt} For exact times, choose JSON as the format in Google Takeout.</source>
        <translation>{name} 中：{doubt}如需准确的时间，请在 Google Takeout 中选择 JSON 格式。</translation>
    </message>
    <message>
        <source>dates such as {example} can be read day first or month first, and were read month first. If that is wrong, undo this import and import it again with the date order set.</source>
        <translation>像 {example} 这样的日期既可能日在前，也可能月在前，已按月在前读取。如果不对，请撤销这次导入，设置日期顺序后重新导入。</translation>
    </message>
    <message>
        <source>times such as “{example}” could not be read. Those messages were kept without a date.</source>
        <translation>像“{example}”这样的时间无法读取。这些消息已保存，但没有日期。</translation>
    </message>
    <message>
        <source>{count:,} files</source>
        <translation>{count:,} 个文件</translation>
    </message>
    <message>
        <source>{count:,} file</source>
        <translation>{count:,} 个文件</translation>
    </message>
    <message>
        <source>{count:,} files or folders</source>
        <translation>{count:,} 个文件或文件夹</translation>
    </message>
    <message>
        <source>{count:,} file or folder</source>
        <translation>{count:,} 个文件或文件夹</translation>
    </message>
    <message>
        <source>{names} and {count:,} more</source>
        <translation>{names} 及另外 {count:,} 个</translation>
    </message>
    <message>
        <source>Left out {files} that came with the export: {names}. To keep a document too, unpack it and import it by itself.</source>
        <translation>略过了 {files}（随导出文件附带）：{names}。如果也想保存某份文档，请解压后单独导入。</translation>
    </message>
    <message>
        <source>Left out {files} with no text that Palazzo reads, such as pictures, sound or programs: {names}.</source>
        <translation>略过了 {files}（没有 Palazzo 能读的文字，如图片、声音或程序）：{names}。</translation>
    </message>
    <message>
        <source>Left out {files} that may hold keys or passwords: {names}.</source>
        <translation>略过了 {files}（可能含有密钥或密码）：{names}。</translation>
    </message>
    <message>
        <source>Left out {files} of data in a layout that Palazzo does not know: {names}.</source>
        <translation>略过了 {files}（Palazzo 不认识其数据结构）：{names}。</translation>
    </message>
    <message>
        <source>Left out {files} of code or other text: {names}. To keep one, import it by itself, or import its folder as a project.</source>
        <translation>略过了 {files}（代码或其他文本）：{names}。如需保存，请单独导入，或把所在文件夹作为项目导入。</translation>
    </message>
    <message>
        <source>Left out {files} that Palazzo cannot open: {names}. Save a document as PDF, Word (.docx) or text, then import that.</source>
        <translation>略过了 {files}（Palazzo 无法打开）：{names}。请把文档另存为 PDF、Word（.docx）或文本，再导入。</translation>
    </message>
    <message>
        <source>Left out {files} that Palazzo did not unpack: {names}. Unpack an archive yourself, then import the folder.</source>
        <translation>略过了 {files}（Palazzo 没有解压）：{names}。请自行解压，再导入文件夹。</translation>
    </message>
    <message>
        <source>Left out {files} over a project&apos;s limit of {megabytes} MB: {names}. To keep one, import it by itself.</source>
        <translation>略过了 {files}（超过项目中单个文件 {megabytes} MB 的上限）：{names}。如需保存，请单独导入。</translation>
    </message>
    <message>
        <source>Left out {files} that .gitignore excludes: {names}.</source>
        <translation>略过了 {files}（被 .gitignore 排除）：{names}。</translation>
    </message>
    <message>
        <source>Left out {files} that programs keep for themselves: {names}.</source>
        <translation>略过了 {files}（程序自用）：{names}。</translation>
    </message>
    <message>
        <source>Left out {files} linked from another place: {names}. To keep what is there, import that place.</source>
        <translation>略过了 {files}（链接到别处）：{names}。如需保存那里的内容，请导入那个位置。</translation>
    </message>
    <message>
        <source>Left out {files} of e-mail, which Palazzo does not read: {names}. Save a message as PDF or text, then import that.</source>
        <translation>已略过 {files}电子邮件，Palazzo 不读取：{names}。请把邮件另存为 PDF 或文本后再导入。</translation>
    </message>
    <message>
        <source>What was saved before is safe. Free some space, then try again.</source>
        <translation>之前保存的内容是安全的。请腾出一些空间，然后重试。</translation>
    </message>
    <message>
        <source>What it holds is safe. Allow writing in that folder, or copy the palace to one of your own.</source>
        <translation>其中的内容是安全的。请允许写入该文件夹，或把宫殿复制到你自己的文件夹。</translation>
    </message>
    <message>
        <source>It was left untouched. Update Palazzo to open it.</source>
        <translation>它没有被改动。请更新 Palazzo 后再打开。</translation>
    </message>
    <message>
        <source>Download or export it again, then retry.</source>
        <translation>请重新下载或导出，然后重试。</translation>
    </message>
    <message>
        <source>If this is a real export, split it into smaller files and import those.</source>
        <translation>如果这确实是导出文件，请拆成几个较小的文件再导入。</translation>
    </message>
    <message>
        <source>The user can allow it on the Assistants page of Palazzo.</source>
        <translation>用户可以在 Palazzo 的“助手”页面允许。</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>请等它完成，然后重试。</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose another backup.</source>
        <translation>没有做任何更改。请选择其他备份。</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>无法读取该文件。</translation>
    </message>
    <message>
        <source>Parts of the file could not be read.</source>
        <translation>文件的某些部分无法读取。</translation>
    </message>
    <message>
        <source>Some text was not as it was saved.</source>
        <translation>部分文字与保存时不一致。</translation>
    </message>
    <message>
        <source>Some settings could not be read.</source>
        <translation>部分设置无法读取。</translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>{links} led nowhere.</source>
        <translation>{links}已失效。</translation>
    </message>
    <message>
        <source>{count:,} pictures and files were damaged. Import their exports again to get them back.</source>
        <translation>有 {count:,} 个图片和文件已损坏。重新导入对应的导出文件即可找回。</translation>
    </message>
    <message>
        <source>{count:,} picture or file was damaged. Import its export again to get it back.</source>
        <translation>有 {count:,} 个图片或文件已损坏。重新导入对应的导出文件即可找回。</translation>
    </message>
    <message>
        <source>It did not match the text.</source>
        <translation>它与文字不一致。</translation>
    </message>
    <message>
        <source>{closets} did not match the text.</source>
        <translation>{closets}与文字不一致。</translation>
    </message>
    <message>
        <source>{drawers} could not be found by meaning.</source>
        <translation>{drawers}无法通过语义搜索找到。</translation>
    </message>
    <message>
        <source>{vectors} could not be used.</source>
        <translation>{vectors}无法使用。</translation>
    </message>
    <message>
        <source>Its files were damaged or out of date.</source>
        <translation>它的文件已损坏或过时。</translation>
    </message>
    <message>
        <source>The check stopped before its end.</source>
        <translation>检查中途停止了。</translation>
    </message>
    <message>
        <source>What was saved is safe. Try again.</source>
        <translation>已保存的内容是安全的。请重试。</translation>
    </message>
    <message>
        <source>Repairing the palace needs {megabytes:,} MB of free space. Nothing was changed.</source>
        <translation>修复宫殿需要 {megabytes:,} MB 的可用空间。没有做任何更改。</translation>
    </message>
    <message>
        <source>{service} copies that folder off your computer.</source>
        <translation>{service} 会把该文件夹复制到你的电脑之外。</translation>
    </message>
    <message>
        <source>Choose one that is not synced.</source>
        <translation>请选择一个不会同步的。</translation>
    </message>
    <message>
        <source>The palace was not repaired</source>
        <translation>宫殿未能修复</translation>
    </message>
    <message>
        <source>The palace was not copied to {folder}</source>
        <translation>宫殿未能复制到 {folder}</translation>
    </message>
    <message>
        <source>There is no reranker called “{name}”.</source>
        <translation>没有名为“{name}”的重排器。</translation>
    </message>
    <message>
        <source>No model is chosen.</source>
        <translation>尚未选择模型。</translation>
    </message>
    <message>
        <source>{title} did not reply with an order.</source>
        <translation>{title} 没有返回排序结果。</translation>
    </message>
    <message>
        <source>A larger model may do better.</source>
        <translation>更大的模型也许更好。</translation>
    </message>
    <message>
        <source>{title} declined to rank these results.</source>
        <translation>{title} 拒绝为这些结果排序。</translation>
    </message>
    <message>
        <source>It said: “{detail}”</source>
        <translation>它的回复是：“{detail}”</translation>
    </message>
    <message>
        <source>A search may have up to {limit:,} characters.</source>
        <translation>搜索内容最多 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>请缩短一些。</translation>
    </message>
    <message>
        <source>The limit must be 1 or more.</source>
        <translation>数量上限至少为 1。</translation>
    </message>
    <message>
        <source>“{name}” must be one of: {choices}.</source>
        <translation>“{name}”必须是以下之一：{choices}。</translation>
    </message>
    <message>
        <source>No message has everything that you put in quotation marks.</source>
        <translation>没有一条消息包含你放在引号中的全部内容。</translation>
    </message>
    <message>
        <source>There is no wing called “{name}”. The nearest names: {nearest}.</source>
        <translation>没有名为“{name}”的分区。相近的名称：{nearest}。</translation>
    </message>
    <message>
        <source>There is no wing called “{name}”.</source>
        <translation>没有名为“{name}”的分区。</translation>
    </message>
    <message>
        <source>Has {words}</source>
        <translation>包含{words}</translation>
    </message>
    <message>
        <source>Has exactly {words}</source>
        <translation>精确包含{words}</translation>
    </message>
    <message>
        <source>The title matches</source>
        <translation>标题匹配</translation>
    </message>
    <message>
        <source>Close in meaning</source>
        <translation>意思相近</translation>
    </message>
    <message>
        <source>Loosely related in meaning</source>
        <translation>意思略有关联</translation>
    </message>
    <message>
        <source>Written around {dates}</source>
        <translation>写于{dates}前后</translation>
    </message>
    <message>
        <source>The conversation is about this</source>
        <translation>这个对话谈的就是这件事</translation>
    </message>
    <message>
        <source>Said by someone you named</source>
        <translation>出自你提到的人</translation>
    </message>
    <message>
        <source>In a wing you named</source>
        <translation>在你提到的分区中</translation>
    </message>
    <message>
        <source>Fits your filters</source>
        <translation>符合筛选条件</translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service stopped.</source>
        <translation>Palazzo 的后台服务已停止。</translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service did not start. Its log is in {folder}.</source>
        <translation>Palazzo 的后台服务未能启动。它的日志在 {folder}。</translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service does not answer.</source>
        <translation>Palazzo 的后台服务没有响应。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>请重启电脑。</translation>
    </message>
    <message>
        <source>There is no question.</source>
        <translation>没有输入问题。</translation>
    </message>
    <message>
        <source>Nothing in the palace is close to this question.</source>
        <translation>宫殿中没有与这个问题相近的内容。</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>未能回答。</translation>
    </message>
    <message>
        <source>The model was not asked, because all that is close is private, and would have had to leave this computer.</source>
        <translation>没有询问模型，因为相近的内容都是私密的，不能离开本机。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Shorten the question, or choose another model.</source>
        <translation>请缩短问题，或另选一个模型。</translation>
    </message>
    <message>
        <source>“{model}” replied with no words.</source>
        <translation>“{model}”的回复是空的。</translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation>请重试，或另选一个模型。</translation>
    </message>
    <message>
        <source>Choose one under Answers, in Palazzo’s Settings.</source>
        <translation>请在 Palazzo 设置的“回答”中选择一个。</translation>
    </message>
    <message>
        <source>There is no answer to save.</source>
        <translation>没有可保存的回答。</translation>
    </message>
    <message>
        <source>Enter a valid key under Answers, in Palazzo’s Settings.</source>
        <translation>请在 Palazzo 设置的“回答”中输入有效的密钥。</translation>
    </message>
    <message>
        <source>You can agree under Answers, in Palazzo’s Settings.</source>
        <translation>你可以在 Palazzo 设置的“回答”中表示同意。</translation>
    </message>
    <message>
        <source>Download it under Answers, in Palazzo’s Settings.</source>
        <translation>请在 Palazzo 设置的“回答”中下载。</translation>
    </message>
    <message>
        <source>The dates in “{chat}” were read {order}, as you chose.</source>
        <translation>“{chat}”中的日期已按你的选择以{order}读取。</translation>
    </message>
    <message>
        <source>Add it again under Settings, Advanced, Search model, and use the new entry.</source>
        <translation>请在“设置”的“高级”中打开“搜索模型”重新添加，并使用新的那一项。</translation>
    </message>
    <message>
        <source>{title} sent nothing that search can use.</source>
        <translation>{title} 没有返回搜索可用的内容。</translation>
    </message>
    <message>
        <source>Choose a model that is made for search.</source>
        <translation>请选择专用于搜索的模型。</translation>
    </message>
    <message>
        <source>Check that it runs with its server on, needs no key, and has that search model.</source>
        <translation>请确认它正在运行、已开启服务器、不需要密钥，并且有这个搜索模型。</translation>
    </message>
    <message>
        <source>Left out {files} that came with the export and that Palazzo does not read as conversations: {names}.</source>
        <translation>略过了 {files}（随导出文件附带，Palazzo 不把它当作对话读取）：{names}。</translation>
    </message>
    <message>
        <source>Nothing more is saved until it is repaired. Open Palazzo and choose Repair under Settings, Health.</source>
        <translation>修复之前不会再保存任何内容。请打开 Palazzo，在“设置”的“健康状况”中选择“修复”。</translation>
    </message>
    <message>
        <source>Search by words still works. Check your internet connection, then try again.</source>
        <translation>按字词搜索仍可使用。请检查网络连接，然后重试。</translation>
    </message>
    <message>
        <source>Search by words still works. Try again, or restart Palazzo.</source>
        <translation>按字词搜索仍可使用。请重试，或重启 Palazzo。</translation>
    </message>
    <message>
        <source>Ordered by {recipient}, which was sent the search and {excerpts} excerpts.</source>
        <translation>已由 {recipient} 排序，向它发送了搜索内容和 {excerpts} 段摘录。</translation>
    </message>
    <message>
        <source>The results are in their usual order.</source>
        <translation>结果保持原有顺序。</translation>
    </message>
    <message>
        <source>Choose one in Palazzo’s Settings, under Advanced, Result order.</source>
        <translation>请在 Palazzo“设置”的“高级”中打开“结果排序”，选择一个。</translation>
    </message>
    <message>
        <source>The built-in model for result order is not downloaded.</source>
        <translation>内置排序模型尚未下载。</translation>
    </message>
    <message>
        <source>Get it in Palazzo’s Settings, under Advanced, Result order.</source>
        <translation>请在 Palazzo“设置”的“高级”中打开“结果排序”获取。</translation>
    </message>
    <message>
        <source>Enter it in Palazzo’s Settings, under Advanced, Result order.</source>
        <translation>请在 Palazzo“设置”的“高级”中打开“结果排序”输入。</translation>
    </message>
    <message>
        <source>Enter a valid key in Palazzo’s Settings, under Advanced, Result order.</source>
        <translation>请在 Palazzo“设置”的“高级”中打开“结果排序”，输入有效的密钥。</translation>
    </message>
    <message>
        <source>You can agree in Palazzo’s Settings, under Advanced, Result order.</source>
        <translation>你可以在 Palazzo“设置”的“高级”中打开“结果排序”表示同意。</translation>
    </message>
    <message>
        <source>Download it in Palazzo’s Settings, under Advanced, Result order.</source>
        <translation>请在 Palazzo“设置”的“高级”中打开“结果排序”下载它。</translation>
    </message>
    <message>
        <source>Evidence may take from {fewest:,} to {most:,} tokens.</source>
        <translation>段落总量须在 {fewest:,} 到 {most:,} 个词元之间。</translation>
    </message>
    <message>
        <source>Palazzo&apos;s background service met an unexpected {error}.</source>
        <translation>Palazzo 的后台服务遇到意外错误 {error}。</translation>
    </message>
    <message>
        <source>It is being downloaded again.</source>
        <translation>正在重新下载。</translation>
    </message>
    <message>
        <source>Unlock it, then try again.</source>
        <translation>请解锁后重试。</translation>
    </message>
    <message>
        <source>At most {limit:,} files can be opened at once.</source>
        <translation>一次最多打开 {limit:,} 个文件。</translation>
    </message>
    <message>
        <source>Open their folder instead.</source>
        <translation>请改为打开它们所在的文件夹。</translation>
    </message>
    <message>
        <source>The window takes only full paths.</source>
        <translation>窗口只接受完整路径。</translation>
    </message>
    <message>
        <source>Palazzo is already open on this palace, but does not answer.</source>
        <translation>已有一个 Palazzo 打开了这座宫殿，但它没有响应。</translation>
    </message>
    <message>
        <source>Quit it, then try again.</source>
        <translation>请退出它，然后重试。</translation>
    </message>
    <message>
        <source>The palace in {folder} is damaged.</source>
        <translation>{folder} 中的宫殿已损坏。</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full.</source>
        <translation>{folder} 所在的磁盘已满。</translation>
    </message>
    <message>
        <source>Palazzo may not write in {folder}.</source>
        <translation>Palazzo 无权写入 {folder}。</translation>
    </message>
    <message>
        <source>The disk that holds {folder} failed.</source>
        <translation>{folder} 所在的磁盘出了故障。</translation>
    </message>
    <message>
        <source>Check that it is connected and not full.</source>
        <translation>请确认它已连接且没有存满。</translation>
    </message>
    <message>
        <source>Another program is holding the palace.</source>
        <translation>另一个程序正占用着宫殿。</translation>
    </message>
    <message>
        <source>Another program has been reading the palace for so long that no more can be saved.</source>
        <translation>另一个程序读取宫殿的时间太长，导致无法继续保存。</translation>
    </message>
    <message>
        <source>What was saved before is safe. Close that program, then try again.</source>
        <translation>之前保存的内容是安全的。请关闭那个程序，然后重试。</translation>
    </message>
    <message>
        <source>A palace cannot be made in {folder}: {reason}.</source>
        <translation>无法在 {folder} 中创建宫殿：{reason}。</translation>
    </message>
    <message>
        <source>Choose a folder that you may write in.</source>
        <translation>请选择你有权写入的文件夹。</translation>
    </message>
    <message>
        <source>This palace must be upgraded first.</source>
        <translation>这座宫殿需要先升级。</translation>
    </message>
    <message>
        <source>Open it in Palazzo.</source>
        <translation>请在 Palazzo 中打开它。</translation>
    </message>
    <message>
        <source>This palace was saved by a newer version of Palazzo.</source>
        <translation>这座宫殿是由更新版本的 Palazzo 保存的。</translation>
    </message>
    <message>
        <source>This database belongs to another program.</source>
        <translation>这个数据库属于另一个程序。</translation>
    </message>
    <message>
        <source>Choose another folder for the palace.</source>
        <translation>请为宫殿选择其他文件夹。</translation>
    </message>
    <message>
        <source>That page cannot be shown.</source>
        <translation>无法显示该页。</translation>
    </message>
    <message>
        <source>Give a limit of 1 to {most} and an offset from 0.</source>
        <translation>数量上限应在 1 到 {most} 之间，偏移量从 0 起。</translation>
    </message>
    <message>
        <source>{what_failed}: {reason}.</source>
        <translation>{what_failed}：{reason}。</translation>
    </message>
    <message>
        <source>Check that the disk is connected, has room, and may be written to.</source>
        <translation>请确认磁盘已连接、有空间且允许写入。</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>no such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>no space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>read-only file system</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>There is no wing “{name}”.</source>
        <translation>分区“{name}”不存在。</translation>
    </message>
    <message>
        <source>There is no drawer “{name}”.</source>
        <translation>抽屉“{name}”不存在。</translation>
    </message>
    <message>
        <source>There is no step “{name}”.</source>
        <translation>步骤“{name}”不存在。</translation>
    </message>
    <message>
        <source>There is no hallway “{name}”.</source>
        <translation>走廊“{name}”不存在。</translation>
    </message>
    <message>
        <source>There is no tunnel “{name}”.</source>
        <translation>通道“{name}”不存在。</translation>
    </message>
    <message>
        <source>Search or list again to get a current one.</source>
        <translation>请重新搜索或列出，以获得最新的。</translation>
    </message>
    <message>
        <source>A wing needs a name of 1 to {most} characters.</source>
        <translation>分区的名称需要 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>A note needs a name of 1 to {most} characters.</source>
        <translation>笔记的名称需要 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>A speaker needs a name of 1 to {most} characters.</source>
        <translation>发言人的名称需要 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>A topic needs a name of 1 to {most} characters.</source>
        <translation>主题的名称需要 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>A diary&apos;s writer needs a name of 1 to {most} characters.</source>
        <translation>日记作者的名称需要 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>烹饪</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>旅行</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>理财</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>健身</translation>
    </message>
    <message>
        <source>Wellbeing</source>
        <translation>心理</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Business</source>
        <translation>商业</translation>
    </message>
    <message>
        <source>Marketing</source>
        <translation>营销</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>时间管理</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>科技</translation>
    </message>
    <message>
        <source>Programming</source>
        <translation>编程</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>人工智能</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>家居</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>园艺</translation>
    </message>
    <message>
        <source>Family and friends</source>
        <translation>亲友</translation>
    </message>
    <message>
        <source>Parenting</source>
        <translation>育儿</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>情感</translation>
    </message>
    <message>
        <source>Pets</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Shopping</source>
        <translation>购物</translation>
    </message>
    <message>
        <source>Clothes and beauty</source>
        <translation>穿搭美妆</translation>
    </message>
    <message>
        <source>Entertainment</source>
        <translation>娱乐</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Films and TV</source>
        <translation>影视</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>读书</translation>
    </message>
    <message>
        <source>Hobbies</source>
        <translation>爱好</translation>
    </message>
    <message>
        <source>Art and design</source>
        <translation>艺术设计</translation>
    </message>
    <message>
        <source>Photography</source>
        <translation>摄影</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>体育</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>写作</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>科学</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Politics and society</source>
        <translation>时政社会</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>法律</translation>
    </message>
    <message>
        <source>Religion and philosophy</source>
        <translation>宗教哲学</translation>
    </message>
    <message>
        <source>Art and hobbies</source>
        <translation>艺术与爱好</translation>
    </message>
    <message>
        <source>Home and garden</source>
        <translation>家居园艺</translation>
    </message>
    <message>
        <source>Health and fitness</source>
        <translation>健康与健身</translation>
    </message>
    <message>
        <source>Science and nature</source>
        <translation>科学与自然</translation>
    </message>
    <message>
        <source>Science and maths</source>
        <translation>科学与数学</translation>
    </message>
    <message>
        <source>Study and languages</source>
        <translation>学习与语言</translation>
    </message>
    <message>
        <source>Shopping and style</source>
        <translation>购物与穿搭</translation>
    </message>
    <message>
        <source>Business and marketing</source>
        <translation>商业与营销</translation>
    </message>
    <message>
        <source>Books and writing</source>
        <translation>书籍与写作</translation>
    </message>
    <message>
        <source>Work and planning</source>
        <translation>工作与计划</translation>
    </message>
    <message>
        <source>Music and entertainment</source>
        <translation>音乐与娱乐</translation>
    </message>
    <message>
        <source>Films and entertainment</source>
        <translation>影视与娱乐</translation>
    </message>
    <message>
        <source>Games and entertainment</source>
        <translation>游戏与娱乐</translation>
    </message>
    <message>
        <source>Technology and AI</source>
        <translation>科技与 AI</translation>
    </message>
    <message>
        <source>Health and wellbeing</source>
        <translation>身心健康</translation>
    </message>
    <message>
        <source>Family and relationships</source>
        <translation>家庭与情感</translation>
    </message>
    <message>
        <source>History and society</source>
        <translation>历史与社会</translation>
    </message>
    <message>
        <source>Made a picture</source>
        <translation>生成了图片</translation>
    </message>
    <message>
        <source>Searched the web</source>
        <translation>搜索了网页</translation>
    </message>
    <message>
        <source>Read a web page</source>
        <translation>阅读了网页</translation>
    </message>
    <message>
        <source>Ran code</source>
        <translation>运行了代码</translation>
    </message>
    <message>
        <source>Ran a command</source>
        <translation>运行了命令</translation>
    </message>
    <message>
        <source>Read a file</source>
        <translation>读取了文件</translation>
    </message>
    <message>
        <source>Changed a file</source>
        <translation>修改了文件</translation>
    </message>
    <message>
        <source>Searched files</source>
        <translation>搜索了文件</translation>
    </message>
    <message>
        <source>Updated its memory</source>
        <translation>更新了记忆</translation>
    </message>
    <message>
        <source>Worked on a document</source>
        <translation>编辑了文档</translation>
    </message>
    <message>
        <source>Started research</source>
        <translation>开始了研究</translation>
    </message>
    <message>
        <source>Updated its plan</source>
        <translation>更新了计划</translation>
    </message>
    <message>
        <source>Asked a helper</source>
        <translation>请了帮手</translation>
    </message>
    <message>
        <source>Asked you a question</source>
        <translation>向你提了问题</translation>
    </message>
    <message>
        <source>Used an app</source>
        <translation>使用了应用</translation>
    </message>
    <message>
        <source>Used “{name}”</source>
        <translation>使用了“{name}”</translation>
    </message>
    <message>
        <source>Used a tool</source>
        <translation>使用了工具</translation>
    </message>
    <message>
        <source>A tool&apos;s result</source>
        <translation>工具的结果</translation>
    </message>
    <message>
        <source>{did}: the result</source>
        <translation>{did}：结果</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景信息</translation>
    </message>
    <message>
        <source>Attached text</source>
        <translation>附带的文字</translation>
    </message>
    <message>
        <source>{heading}: {label}</source>
        <translation>{heading}：{label}</translation>
    </message>
    <message>
        <source>Text of {name}</source>
        <translation>{name} 的文字</translation>
    </message>
    <message>
        <source>{title}, version {number} of {count}</source>
        <translation>{title}，第 {number} 版（共 {count} 版）</translation>
    </message>
    <message>
        <source>Earlier version of {title} ({number} of {count})</source>
        <translation>{title} 的较早版本（第 {number} 版，共 {count} 版）</translation>
    </message>
    <message>
        <source>{title} (a later edit could not be applied)</source>
        <translation>{title}（之后有一处修改无法应用）</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>This copy of Palazzo was installed without its “{extra}” extra.</source>
        <translation>这份 Palazzo 安装时没有带“{extra}”组件。</translation>
    </message>
    <message>
        <source>That address cannot be used.</source>
        <translation>无法使用该地址。</translation>
    </message>
    <message>
        <source>Write it like {example}, and put any password or key in its own box.</source>
        <translation>请写成 {example} 这样的格式，密码或密钥请填在专门的输入框中。</translation>
    </message>
    <message>
        <source>That does not look like a password or key.</source>
        <translation>这看起来不像密码或密钥。</translation>
    </message>
    <message>
        <source>Copy it again, with nothing around it.</source>
        <translation>请重新复制，前后不要带其他内容。</translation>
    </message>
    <message>
        <source>Nothing is sent to a server until you agree to its address.</source>
        <translation>你同意服务器的地址之前，不会向它发送任何内容。</translation>
    </message>
    <message>
        <source>ChromaDB failed ({error}).</source>
        <translation>ChromaDB 出错（{error}）。</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>无法连接服务器。</translation>
    </message>
    <message>
        <source>Check the address, and that the server is running.</source>
        <translation>请检查地址，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>服务器没有及时响应。</translation>
    </message>
    <message>
        <source>Check that it is running and not overloaded.</source>
        <translation>请确认它正在运行且没有过载。</translation>
    </message>
    <message>
        <source>The server did not accept the password or key.</source>
        <translation>服务器不接受这个密码或密钥。</translation>
    </message>
    <message>
        <source>Check it, and enter it again.</source>
        <translation>请检查后重新输入。</translation>
    </message>
    <message>
        <source>The server answered with error {status}.</source>
        <translation>服务器返回了错误 {status}。</translation>
    </message>
    <message>
        <source>Check the address and the kind of server.</source>
        <translation>请检查地址和服务器类型。</translation>
    </message>
    <message>
        <source>The server failed ({error}).</source>
        <translation>服务器出错（{error}）。</translation>
    </message>
    <message>
        <source>The server did not find what was just stored in it.</source>
        <translation>服务器找不到刚刚存入的内容。</translation>
    </message>
    <message>
        <source>Check the kind of server.</source>
        <translation>请检查服务器类型。</translation>
    </message>
    <message>
        <source>The server has no such user or database.</source>
        <translation>服务器上没有这个用户或数据库。</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>请检查地址。</translation>
    </message>
    <message>
        <source>The search model in use reads only English. “Many languages” also finds conversations by meaning in this language.</source>
        <translation>当前的搜索模型只能读懂英文。“多语言”也能按含义查找这种语言的对话。</translation>
    </message>
    <message>
        <source>Your words are in the message before or after</source>
        <translation>你搜索的字词在前一条或后一条消息中</translation>
    </message>
    <message>
        <source>The question or reply that goes with a match</source>
        <translation>与匹配内容对应的提问或回复</translation>
    </message>
    <message>
        <source>In a conversation with someone you named</source>
        <translation>在与你提到的人的对话中</translation>
    </message>
    <message>
        <source>Download it again under Settings, Advanced, Search model.</source>
        <translation>请在“设置”的“高级”中打开“搜索模型”，重新下载。</translation>
    </message>
    <message>
        <source>The password store would not remove the key.</source>
        <translation>密码库未能移除密钥。</translation>
    </message>
    <message>
        <source>There is no conversation “{name}”.</source>
        <translation>对话“{name}”不存在。</translation>
    </message>
    <message>
        <source>A conversation needs a name of 1 to {most} characters.</source>
        <translation>对话的名称需要 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>Looked at earlier conversations</source>
        <translation>查看了以前的对话</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>另一个版本</translation>
    </message>
    <message>
        <source>Choose another place, or install Palazzo with that extra.</source>
        <translation>请选择其他位置，或在安装 Palazzo 时加上该组件。</translation>
    </message>
    <message>
        <source>Choose it under Settings, Advanced.</source>
        <translation>请在“设置”的“高级”中选择它。</translation>
    </message>
    <message>
        <source>This database lacks the pgvector extension.</source>
        <translation>这个数据库缺少 pgvector 扩展。</translation>
    </message>
    <message>
        <source>Ask the server&apos;s owner to install it and run “CREATE EXTENSION vector”.</source>
        <translation>请服务器的所有者安装它，并运行“CREATE EXTENSION vector”。</translation>
    </message>
    <message>
        <source>This user may not create tables there.</source>
        <translation>此用户无权在那里建表。</translation>
    </message>
    <message>
        <source>Ask the server&apos;s owner.</source>
        <translation>请联系服务器的所有者。</translation>
    </message>
</context>
<context>
    <name>MirrorField</name>
    <message>
        <source>Where models are downloaded from</source>
        <translation>模型的下载来源</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>If Hugging Face is blocked or slow where you are, enter a mirror that you trust, such as https://hf-mirror.com. It is told only which model you want. Empty the box to go back.</source>
        <translation>如果你所在的地方无法访问 Hugging Face 或速度很慢，请填写一个你信任的镜像站，例如 https://hf-mirror.com。它只会得知你要下载哪个模型。清空此框即可恢复默认。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
</context>
<context>
    <name>ModelCard</name>
    <message>
        <source>Progress of {0}</source>
        <translation>{0} 的进度</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Measure speed</source>
        <translation>测量速度</translation>
    </message>
    <message>
        <source>Download and use</source>
        <translation>下载并使用</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>继续用这个</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>English, fast</source>
        <translation>英文，快速</translation>
    </message>
    <message>
        <source>Small and quick. The best start for conversations in English.</source>
        <translation>小巧快速。对话以英文为主时的首选。</translation>
    </message>
    <message>
        <source>About 50 languages. A question in one also finds conversations in another.</source>
        <translation>支持约 50 种语言。用一种语言提问，也能找到其他语言的对话。</translation>
    </message>
    <message>
        <source>Built-in model for result order</source>
        <translation>内置排序模型</translation>
    </message>
    <message>
        <source>Puts the best results of English searches in a better order. Turn it on under Advanced, Result order.</source>
        <translation>为英文搜索的最佳结果排出更好的顺序。可在“高级”的“结果排序”中开启。</translation>
    </message>
    <message>
        <source>Reads about {0:,.0f} paragraphs a minute on this computer</source>
        <translation>在本机上每分钟约读 {0:,.0f} 个段落</translation>
    </message>
    <message>
        <source>Many languages</source>
        <translation>多语言</translation>
    </message>
    <message>
        <source>Many languages, newer</source>
        <translation>多语言（新版）</translation>
    </message>
    <message>
        <source>Its makers report better results. Palazzo has not been tested with it.</source>
        <translation>其开发者称效果更好。Palazzo 尚未用它测试过。</translation>
    </message>
    <message>
        <source>The most languages</source>
        <translation>语言最多</translation>
    </message>
    <message>
        <source>Over 100 languages, and slower. Palazzo has not been tested with it.</source>
        <translation>支持 100 多种语言，速度较慢。Palazzo 尚未用它测试过。</translation>
    </message>
    <message>
        <source>{0} runs it, and must be open for search by meaning.</source>
        <translation>它由 {0} 运行，语义搜索时该程序必须开着。</translation>
    </message>
    <message>
        <source>Added from Hugging Face.</source>
        <translation>从 Hugging Face 添加。</translation>
    </message>
    <message>
        <source>This palace uses it, but it is not on this computer. Add it below, or use another.</source>
        <translation>这座宫殿在使用它，但本机上没有。请在下方添加，或改用其他模型。</translation>
    </message>
    <message>
        <source>Added from a folder.</source>
        <translation>从文件夹添加。</translation>
    </message>
    <message>
        <source>In use for now</source>
        <translation>暂时使用中</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>{0:,.0f} MB</source>
        <translation>{0:,.0f} MB</translation>
    </message>
    <message>
        <source>About {0:,.0f} MB</source>
        <translation>约 {0:,.0f} MB</translation>
    </message>
    <message>
        <source>Measuring its speed…</source>
        <translation>正在测量速度…</translation>
    </message>
    <message>
        <source>Its speed is measured once it is here</source>
        <translation>下载后才能测量速度</translation>
    </message>
    <message>
        <source>Came with Palazzo</source>
        <translation>Palazzo 自带</translation>
    </message>
    <message>
        <source>Downloading: {0:,.0f} of {1:,.0f} MB.</source>
        <translation>正在下载：{0:,.0f} / {1:,.0f} MB。</translation>
    </message>
    <message>
        <source>Stopped at {0:,.0f} of {1:,.0f} MB. It can go on from there.</source>
        <translation>已停在 {0:,.0f} / {1:,.0f} MB，可以从这里继续。</translation>
    </message>
    <message>
        <source>Reading your palace: {0:,} of {1:,} messages.</source>
        <translation>正在读取你的宫殿：{0:,} / {1:,} 条消息。</translation>
    </message>
    <message>
        <source>Paused at {0:,} of {1:,} messages. Resume it in the sidebar.</source>
        <translation>已暂停在 {0:,} / {1:,} 条消息。可在侧边栏中继续。</translation>
    </message>
</context>
<context>
    <name>ModelNotice</name>
    <message>
        <source>Understand many languages</source>
        <translation>理解中文等多种语言</translation>
    </message>
    <message>
        <source>Search by meaning runs on this computer too, and needs no internet.</source>
        <translation>语义搜索也在本机运行，无需联网。</translation>
    </message>
    <message>
        <source>To search by meaning, Palazzo downloads one {0} MB model, once, with your first import. Nothing of yours is sent.</source>
        <translation>为了进行语义搜索，Palazzo 会在首次导入时下载一个 {0} MB 的模型，仅此一次。不会发送你的任何内容。</translation>
    </message>
</context>
<context>
    <name>ModelOffer</name>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use the model for many languages</source>
        <translation>使用多语言模型</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Mostly not in English?</source>
        <translation>对话大多不是英文？</translation>
    </message>
    <message>
        <source>A model for many languages will understand your conversations better. It is {0:,.0f} MB.</source>
        <translation>多语言模型能更好地理解你的对话，大小为 {0:,.0f} MB。</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>A model lets search find what you meant, in whatever words. Each runs on this computer. When you switch, the new one reads your palace in the background, and the old one answers until it has caught up.</source>
        <translation>有了模型，无论你怎么措辞，搜索都能找到你想要的内容。每个模型都在本机运行。切换后，新模型会在后台读取你的宫殿，读完之前仍使用旧模型。</translation>
    </message>
    <message>
        <source>Add another model</source>
        <translation>添加其他模型</translation>
    </message>
    <message>
        <source>Where models are downloaded from</source>
        <translation>模型的下载来源</translation>
    </message>
    <message>
        <source>Search model</source>
        <translation>搜索模型</translation>
    </message>
    <message>
        <source>For the order of results</source>
        <translation>用于结果排序</translation>
    </message>
    <message>
        <source>Your conversations stay as they are. Any other palace that uses this model will ask for it again.</source>
        <translation>你的对话保持不变。其他使用此模型的宫殿会要求重新获取它。</translation>
    </message>
    <message>
        <source>Remove “{0}”?</source>
        <translation>移除“{0}”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>MoreWidget</name>
    <message>
        <source>Earlier messages</source>
        <translation>更早的消息</translation>
    </message>
    <message>
        <source>Later messages</source>
        <translation>更晚的消息</translation>
    </message>
</context>
<context>
    <name>MoveDialog</name>
    <message>
        <source>Move to a wing</source>
        <translation>移到分区</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Find a wing, or name a new one</source>
        <translation>查找分区，或输入新分区的名称</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>Write a note</source>
        <translation>写笔记</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>标题（可选）</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What do you want to remember?</source>
        <translation>你想记住什么？</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>It is kept word for word, and search finds it.</source>
        <translation>它会一字不差地保存，并且可以搜索到。</translation>
    </message>
    <message>
        <source>Kept a note in “{0}”</source>
        <translation>已把笔记存入“{0}”</translation>
    </message>
</context>
<context>
    <name>OccurrencesDialog</name>
    <message>
        <source>Where this was said</source>
        <translation>这句话出现过的地方</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Each one is kept, in its own words.</source>
        <translation>每一处都按原文保存。</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>OfferSection</name>
    <message>
        <source>Set a password…</source>
        <translation>设置密码…</translation>
    </message>
    <message>
        <source>Anyone who gets at this computer’s files, or at a backup, can read it. With a password, your palace and its new backups are encrypted. You also get a recovery code, in case you forget the password.</source>
        <translation>任何能接触到这台电脑的文件或备份的人都能读取它。设置密码后，宫殿和新的备份都会加密。你还会得到一个恢复码，以防忘记密码。</translation>
    </message>
    <message>
        <source>Your palace has no password</source>
        <translation>你的宫殿没有密码</translation>
    </message>
    <message>
        <source>You type it to unlock your palace. Your assistants can use the palace only then.</source>
        <translation>解锁宫殿时需要输入它。解锁后，助手才能使用宫殿。</translation>
    </message>
    <message>
        <source>Choose a password</source>
        <translation>设置密码</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Encrypt my palace</source>
        <translation>加密我的宫殿</translation>
    </message>
    <message>
        <source>Your palace is encrypted</source>
        <translation>你的宫殿已加密</translation>
    </message>
    <message>
        <source>Encrypting your palace, and checking every message…</source>
        <translation>正在加密宫殿并核对每条消息…</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Palazzo can sort your conversations into wings, like folders: Cooking, Travel, Work…</source>
        <translation>Palazzo 可以把你的对话归入分区，就像放进文件夹：烹饪、旅行、工作…</translation>
    </message>
    <message>
        <source>Sort by topic…</source>
        <translation>按主题分类…</translation>
    </message>
    <message>
        <source>Your AI assistant can search these conversations too.</source>
        <translation>你的 AI 助手也可以搜索这些对话。</translation>
    </message>
    <message>
        <source>Connect one…</source>
        <translation>连接助手…</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Erasing</source>
        <translation>抹除</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Show backups</source>
        <translation>显示备份</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>正在抹除…</translation>
    </message>
    <message>
        <source>Your palace’s files are being rewritten without it.</source>
        <translation>正在重写宫殿的文件，去掉这些内容。</translation>
    </message>
    <message>
        <source>No file of your palace holds it any longer.</source>
        <translation>宫殿的所有文件中都已没有这些内容。</translation>
    </message>
    <message>
        <source>These backups still hold it, until you delete them:</source>
        <translation>以下备份仍含有这些内容，直到你删除它们：</translation>
    </message>
    <message>
        <source>These copies could not be checked, and may still hold it:</source>
        <translation>以下副本无法检查，可能仍含有这些内容：</translation>
    </message>
    <message>
        <source>A fact that names no source has some of its words. Look under “People and facts”.</source>
        <translation>有一条未注明来源的事实含有其中的部分文字。请到“人物与事实”中查看。</translation>
    </message>
    <message>
        <source>A link between two other conversations has some of its words in its label.</source>
        <translation>另外两个对话之间的一条关联，其标签含有其中的部分文字。</translation>
    </message>
    <message>
        <source>The name of a wing has some of its words. You can rename it.</source>
        <translation>有一个分区的名称含有其中的部分文字。你可以给它改名。</translation>
    </message>
    <message>
        <source>“About me” has some of its words. You can change it in Settings.</source>
        <translation>“关于我”含有其中的部分文字。你可以在设置中修改。</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>已抹除</translation>
    </message>
    <message>
        <source>Erasing is not finished</source>
        <translation>抹除尚未完成</translation>
    </message>
    <message>
        <source>The server at {0} could not be reached, and still holds numbers that stand for its meaning.</source>
        <translation>无法连接 {0} 上的服务器，那里仍存有代表其语义的数字。</translation>
    </message>
    <message>
        <source>Your palace’s files may still hold it. {0}</source>
        <translation>宫殿的文件中可能仍有这些内容。{0}</translation>
    </message>
    <message>
        <source>Palazzo will try again by itself.</source>
        <translation>Palazzo 会自动重试。</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>以及另外 {0} 个</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>宫殿</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>People and facts</source>
        <translation>人物与事实</translation>
    </message>
    <message>
        <source>Diaries</source>
        <translation>日记</translation>
    </message>
    <message>
        <source>Sort by topic</source>
        <translation>按主题分类</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Archive and trash</source>
        <translation>归档与回收站</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>An import is running. Let it finish or stop it, then try again.</source>
        <translation>正在导入。请等它完成或将其停止，然后重试。</translation>
    </message>
</context>
<context>
    <name>PasswordDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PasswordForm</name>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再输入一次</translation>
    </message>
    <message>
        <source>Password or recovery code</source>
        <translation>密码或恢复码</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>Show what I type</source>
        <translation>显示输入的内容</translation>
    </message>
    <message>
        <source>At least {0} characters. A few unrelated words are easy to remember and hard to guess.</source>
        <translation>至少 {0} 个字符。几个互不相关的词既好记又难猜。</translation>
    </message>
    <message>
        <source>The two are not the same. Type them again.</source>
        <translation>两次输入不一致。请重新输入。</translation>
    </message>
</context>
<context>
    <name>PasswordPage</name>
    <message>
        <source>A password protects your palace and its backups while it is locked, or if the computer is lost. While it is unlocked, other programs that run under your account can get in. Exports are never encrypted.</source>
        <translation>宫殿锁定期间或电脑丢失时，密码能保护宫殿及其备份。解锁期间，在你的账户下运行的其他程序仍能访问。导出的文件从不加密。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
</context>
<context>
    <name>PasswordSection</name>
    <message>
        <source>Lock now</source>
        <translation>立即锁定</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>更改密码…</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>新的恢复码…</translation>
    </message>
    <message>
        <source>Remove password…</source>
        <translation>移除密码…</translation>
    </message>
    <message>
        <source>Only your password or your recovery code opens it, and its new backups.</source>
        <translation>只有你的密码或恢复码能打开它和新的备份。</translation>
    </message>
    <message>
        <source>Your palace is encrypted</source>
        <translation>你的宫殿已加密</translation>
    </message>
    <message>
        <source>Your recovery code stays. Older backups still open with the password that they were made with.</source>
        <translation>恢复码保持不变。较早的备份仍用制作时的密码打开。</translation>
    </message>
    <message>
        <source>Change your password</source>
        <translation>更改密码</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Your password is changed</source>
        <translation>密码已更改</translation>
    </message>
    <message>
        <source>The old code then opens only the backups that you already have. Type your password to go on.</source>
        <translation>此后旧的恢复码只能打开已有的备份。请输入密码以继续。</translation>
    </message>
    <message>
        <source>Make a new recovery code</source>
        <translation>生成新的恢复码</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Your new code is in use</source>
        <translation>新的恢复码已启用</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>使用此恢复码</translation>
    </message>
    <message>
        <source>Anyone who gets at this computer’s files can then read your palace. Keep your recovery code: the backups that are encrypted stay so.</source>
        <translation>此后任何能接触到这台电脑文件的人都能读取你的宫殿。请保留恢复码：已加密的备份仍保持加密。</translation>
    </message>
    <message>
        <source>Remove the password?</source>
        <translation>要移除密码吗？</translation>
    </message>
    <message>
        <source>Remove password</source>
        <translation>移除密码</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Keep copied text</source>
        <translation>保存复制的文字</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>标题（可选）</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The copied text</source>
        <translation>复制的文字</translation>
    </message>
    <message>
        <source>Copy some text in any program, and it appears here.</source>
        <translation>在任何程序中复制一些文字，就会显示在这里。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It is kept word for word, in your Notes wing.</source>
        <translation>它会一字不差地保存在 Notes（笔记）分区。</translation>
    </message>
    <message>
        <source>character</source>
        <translation>个字符</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>个字符</translation>
    </message>
</context>
<context>
    <name>PeoplePage</name>
    <message>
        <source>Find a name</source>
        <translation>查找名字</translation>
    </message>
    <message>
        <source>People and things</source>
        <translation>人物与事物</translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation>添加事实</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>立即结束</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Assistants note facts as you talk, such as who works where and since when. So can you.</source>
        <translation>助手会在对话时记下事实，例如谁从何时起在哪里工作。你也可以自己记。</translation>
    </message>
    <message>
        <source>No facts yet</source>
        <translation>还没有事实</translation>
    </message>
    <message>
        <source>fact</source>
        <translation>条事实</translation>
    </message>
    <message>
        <source>facts</source>
        <translation>条事实</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No such name</source>
        <translation>没有这个名字</translation>
    </message>
    <message>
        <source>Ended, and kept in the timeline</source>
        <translation>已结束，仍保留在时间线中</translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation>已移除 {0}</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>上一张图片</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>下一张图片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Go to its conversation</source>
        <translation>前往所在对话</translation>
    </message>
    <message>
        <source>{0:,} of {1:,}</source>
        <translation>第 {0:,} 张，共 {1:,} 张</translation>
    </message>
</context>
<context>
    <name>PicturesPage</name>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pictures come with an export. If you imported one with an earlier version, import it again.</source>
        <translation>图片随导出文件一起导入。如果你是用较早的版本导入的，请重新导入。</translation>
    </message>
    <message>
        <source>No pictures yet</source>
        <translation>还没有图片</translation>
    </message>
    <message>
        <source>Import an export</source>
        <translation>导入导出文件</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>张图片</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>张图片</translation>
    </message>
    <message>
        <source>Go to its conversation</source>
        <translation>前往所在对话</translation>
    </message>
</context>
<context>
    <name>PlainCopiesSection</name>
    <message>
        <source>Encrypt them</source>
        <translation>加密它们</translation>
    </message>
    <message>
        <source>Delete them…</source>
        <translation>删除它们…</translation>
    </message>
    <message>
        <source>They were made before you set the password, and anyone who has one can read it. A syncing service may keep old versions too.</source>
        <translation>它们是在你设置密码之前制作的，拿到的人都能读取。同步服务可能还保留着旧版本。</translation>
    </message>
    <message>
        <source>These copies are not encrypted</source>
        <translation>这些副本未加密</translation>
    </message>
    <message>
        <source>{0}, in “{1}”</source>
        <translation>{0}，位于“{1}”</translation>
    </message>
    <message>
        <source>Another program is still reading the palace’s old file, which is removed when it stops.</source>
        <translation>另一个程序仍在读取宫殿的旧文件，待其停止后该文件会被移除。</translation>
    </message>
    <message>
        <source>Encrypting your older backups…</source>
        <translation>正在加密较早的备份…</translation>
    </message>
    <message>
        <source>Backing up, then deleting the older copies…</source>
        <translation>正在备份，随后删除较早的副本…</translation>
    </message>
    <message>
        <source>This cannot be undone. An encrypted backup of your palace as it is now is made first.</source>
        <translation>此操作无法撤销。会先为当前的宫殿制作一个加密备份。</translation>
    </message>
    <message>
        <source>Delete the copies that are not encrypted?</source>
        <translation>要删除未加密的副本吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>PlanSection</name>
    <message>
        <source>Daily</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>每周</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The folder for automatic backups</source>
        <translation>自动备份的文件夹</translation>
    </message>
    <message>
        <source>Use the usual one</source>
        <translation>使用默认位置</translation>
    </message>
    <message>
        <source>Choose a folder on another drive, and your backups are safe even if this drive fails.</source>
        <translation>选择另一个磁盘上的文件夹，即使这个磁盘坏了，备份也不会丢。</translation>
    </message>
    <message>
        <source>Automatic backups</source>
        <translation>自动备份</translation>
    </message>
    <message>
        <source>Made while Palazzo runs, if anything has changed. The newest {0} are kept, and one from each of the last {1} months.</source>
        <translation>Palazzo 运行期间，内容有变化就会备份。保留最新的 {0} 份，以及最近 {1} 个月每月各一份。</translation>
    </message>
    <message>
        <source>Change folder…</source>
        <translation>更改文件夹…</translation>
    </message>
    <message>
        <source>The last automatic backup failed. {0}</source>
        <translation>上次自动备份失败。{0}</translation>
    </message>
    <message>
        <source>Choose a folder for backups</source>
        <translation>选择备份文件夹</translation>
    </message>
</context>
<context>
    <name>Privacy</name>
    <message>
        <source>Conversations that are private now could then be read by the assistants and services you connect.</source>
        <translation>现在私密的对话，届时可能被你连接的助手和服务读取。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PrivacyTab</name>
    <message>
        <source>None yet, so assistants cannot import any file.</source>
        <translation>还没有，所以助手不能导入任何文件。</translation>
    </message>
    <message>
        <source>Assistants cannot search, read or count a private wing, or learn that it exists. This cannot take back what they have already read, or stop one that may open any file on your computer.</source>
        <translation>助手无法搜索、读取或统计私密分区，也不会知道它的存在。但这无法收回它们已经读到的内容，也挡不住能打开你电脑上任意文件的助手。</translation>
    </message>
    <message>
        <source>Assistants may ask Palazzo to import files from these folders, and from no others.</source>
        <translation>助手只能让 Palazzo 从这些文件夹导入文件。</translation>
    </message>
    <message>
        <source>Allow a folder…</source>
        <translation>允许文件夹…</translation>
    </message>
    <message>
        <source>Private wings</source>
        <translation>私密分区</translation>
    </message>
    <message>
        <source>Folders they may import from</source>
        <translation>允许助手导入的文件夹</translation>
    </message>
    <message>
        <source>Stop allowing {0}</source>
        <translation>不再允许 {0}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Choose a folder that assistants may import from</source>
        <translation>选择允许助手导入的文件夹</translation>
    </message>
</context>
<context>
    <name>PrivateSwitch</name>
    <message>
        <source>Keep this wing private</source>
        <translation>将此分区设为私密</translation>
    </message>
    <message>
        <source>Assistants cannot read it.</source>
        <translation>助手无法读取。</translation>
    </message>
    <message>
        <source>Assistants can read it, whatever its name.</source>
        <translation>无论叫什么名字，助手都可以读取。</translation>
    </message>
</context>
<context>
    <name>QuickSearch</name>
    <message>
        <source>Search your palace</source>
        <translation>搜索你的宫殿</translation>
    </message>
    <message>
        <source>Copy with source</source>
        <translation>连同出处复制</translation>
    </message>
    <message>
        <source>Copy for any AI</source>
        <translation>复制给任意 AI</translation>
    </message>
    <message>
        <source>Quick search</source>
        <translation>快速搜索</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Your palace is empty</source>
        <translation>你的宫殿还是空的</translation>
    </message>
    <message>
        <source>Open Palazzo and import your conversations first.</source>
        <translation>请先打开 Palazzo，导入你的对话。</translation>
    </message>
    <message>
        <source>Copied your question and {0} excerpts. Paste them into any AI.</source>
        <translation>已复制你的问题和 {0} 段摘录，可粘贴给任意 AI。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配的内容</translation>
    </message>
    <message>
        <source>Try other words, or describe what it was about.</source>
        <translation>换些词试试，或描述一下大致内容。</translation>
    </message>
    <message>
        <source>The search did not work</source>
        <translation>搜索未能完成</translation>
    </message>
    <message>
        <source>Private ones were left out.</source>
        <translation>私密段落未包含在内。</translation>
    </message>
    <message>
        <source>Nothing was copied: all that is close is private.</source>
        <translation>未复制：相近的内容都是私密的。</translation>
    </message>
    <message>
        <source>Nothing was copied: nothing is close to this.</source>
        <translation>未复制：没有相近的内容。</translation>
    </message>
    <message>
        <source>Copied with its source</source>
        <translation>已连同出处复制</translation>
    </message>
</context>
<context>
    <name>QuoteTable</name>
    <message>
        <source>character</source>
        <translation>个字符</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>个字符</translation>
    </message>
</context>
<context>
    <name>ReceiptView</name>
    <message>
        <source>There are more questions. They appear in the Import page&apos;s history as you answer these.</source>
        <translation>还有其他问题。回答这些问题后，它们会出现在“导入”页面的历史记录中。</translation>
    </message>
    <message>
        <source>Import this again, with everything in it that you erased</source>
        <translation>重新导入，包括其中你已抹除的所有内容</translation>
    </message>
    <message>
        <source>Bring back what I erased</source>
        <translation>找回我抹除的内容</translation>
    </message>
    <message>
        <source>Same chat</source>
        <translation>同一个聊天</translation>
    </message>
    <message>
        <source>A different chat</source>
        <translation>不同的聊天</translation>
    </message>
    <message>
        <source>Import stopped</source>
        <translation>导入已停止</translation>
    </message>
    <message>
        <source>Import finished, with a question for you</source>
        <translation>导入完成，有一个问题需要你回答</translation>
    </message>
    <message>
        <source>Import finished</source>
        <translation>导入完成</translation>
    </message>
    <message>
        <source>Imported, but some of it could not be read</source>
        <translation>已导入，但部分内容无法读取</translation>
    </message>
    <message>
        <source>This could not be imported</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>Problems and notes</source>
        <translation>问题与说明</translation>
    </message>
</context>
<context>
    <name>RecentSearches</name>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Clear recent searches</source>
        <translation>清空最近的搜索</translation>
    </message>
    <message>
        <source>Recent searches</source>
        <translation>最近的搜索</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Your palace was not repaired</source>
        <translation>你的宫殿未能修复</translation>
    </message>
    <message>
        <source>Repairing your palace…</source>
        <translation>正在修复你的宫殿…</translation>
    </message>
    <message>
        <source>Your palace was repaired</source>
        <translation>你的宫殿已修复</translation>
    </message>
    <message>
        <source>Choose where the palace goes</source>
        <translation>选择宫殿的新位置</translation>
    </message>
    <message>
        <source>Your palace was not copied</source>
        <translation>你的宫殿未能复制</translation>
    </message>
    <message>
        <source>Copying your palace…</source>
        <translation>正在复制你的宫殿…</translation>
    </message>
    <message>
        <source>It is now in {0}, and the old one is as it was. Connect your assistants again to use the copy.</source>
        <translation>它现在位于 {0}，原来的那份保持不变。请重新连接助手，让它们使用这份副本。</translation>
    </message>
    <message>
        <source>Your palace was copied</source>
        <translation>你的宫殿已复制</translation>
    </message>
    <message>
        <source>Go back to restore a backup, or start again and import your exports. The damaged file is kept.</source>
        <translation>可以返回并恢复备份，也可以从头开始，重新导入对话。损坏的文件会保留。</translation>
    </message>
    <message>
        <source>Start an empty palace</source>
        <translation>新建一座空宫殿</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Your recovery code</source>
        <translation>你的恢复码</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>恢复码</translation>
    </message>
    <message>
        <source>I have kept it</source>
        <translation>我已保存好</translation>
    </message>
    <message>
        <source>Saved as {0}. Move it off this computer.</source>
        <translation>已保存为 {0}。请把它移到这台电脑之外。</translation>
    </message>
    <message>
        <source>It opens your palace if you forget the password. Print it, or keep it away from this computer. If you lose both, nobody can open your palace, not even Palazzo’s makers.</source>
        <translation>忘记密码时可用它打开宫殿。请打印出来，或保存在这台电脑之外。如果两者都丢失，谁也打不开你的宫殿，Palazzo 的开发者也不行。</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>另存为文件…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep this recovery code</source>
        <translation>请保存好这个恢复码</translation>
    </message>
    <message>
        <source>Read it from where you kept it. Capitals and dashes do not matter.</source>
        <translation>请照着你保存的那一份输入。大小写和连字符无关紧要。</translation>
    </message>
    <message>
        <source>Type your recovery code</source>
        <translation>输入恢复码</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>That is not the code. Compare your copy with it, then try again.</source>
        <translation>恢复码不对。请核对你保存的那一份，然后重试。</translation>
    </message>
    <message>
        <source>Palazzo recovery code

{0}

If you forget your password, type this in its place. It also opens your backups. Anyone who has it can read your palace.

Made on {1} for the palace in {2}
</source>
        <translation>Palazzo 恢复码

{0}

忘记密码时，可输入它来代替。它也能打开你的备份。任何拿到它的人都能读取你的宫殿。

生成于 {1}，用于 {2} 中的宫殿
</translation>
    </message>
    <message>
        <source>Palazzo recovery code.txt</source>
        <translation>Palazzo 恢复码.txt</translation>
    </message>
    <message>
        <source>Save the recovery code</source>
        <translation>保存恢复码</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>Copied. Paste it into your password manager.</source>
        <translation>已复制。请粘贴到你的密码管理器中。</translation>
    </message>
</context>
<context>
    <name>RelatedPanel</name>
    <message>
        <source>Related conversations</source>
        <translation>相关对话</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>None is close in meaning so far.</source>
        <translation>暂时没有意思相近的对话。</translation>
    </message>
</context>
<context>
    <name>RepeatsDialog</name>
    <message>
        <source>Places that repeat it</source>
        <translation>复述了它的地方</translation>
    </message>
    <message>
        <source>Check all of it</source>
        <translation>全部检查</translation>
    </message>
    <message>
        <source>Looking for repeats…</source>
        <translation>正在查找复述…</translation>
    </message>
    <message>
        <source>Its words seem to be repeated in these places. Tick the ones to erase as well.</source>
        <translation>其中的话似乎也出现在这些地方。请勾选要一并抹除的项目。</translation>
    </message>
    <message>
        <source>An assistant seems to have repeated its words. Ticked places become private too, a message with its whole conversation.</source>
        <translation>助手似乎复述过其中的内容。勾选的地方也会设为私密；消息会连同其所在的整个对话一起设为私密。</translation>
    </message>
    <message>
        <source>It is long, so only a part was checked for words that assistants repeated.</source>
        <translation>内容较长，只检查了其中一部分是否被助手复述过。</translation>
    </message>
    <message>
        <source>Message in “{0}”</source>
        <translation>“{0}”中的消息</translation>
    </message>
    <message>
        <source>Note in “{0}”</source>
        <translation>“{0}”中的笔记</translation>
    </message>
    <message>
        <source>Diary entry</source>
        <translation>日记条目</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Report on this file</source>
        <translation>文件报告</translation>
    </message>
    <message>
        <source>Looking inside…</source>
        <translation>正在查看内容…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>This shows how the file is laid out, with none of its words. If you report the problem, paste it in. Palazzo sends it nowhere.</source>
        <translation>这里只显示文件的结构，不含其中的文字。反馈问题时请粘贴它。Palazzo 不会把它发往任何地方。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>RerankingPage</name>
    <message>
        <source>Result order</source>
        <translation>结果排序</translation>
    </message>
    <message>
        <source>A second model can read the {0} best results of a search and put them in a better order. It never changes what they say. Your assistants’ searches follow the same choice.</source>
        <translation>可以让第二个模型阅读搜索的前 {0} 条结果，排出更好的顺序。它绝不改动结果的内容。你的助手搜索时也使用同一设置。</translation>
    </message>
    <message>
        <source>Ordered by</source>
        <translation>排序模型</translation>
    </message>
    <message>
        <source>Searching sends nothing from this computer.</source>
        <translation>搜索不会从本机发出任何内容。</translation>
    </message>
    <message>
        <source>Searches and excerpts are sent to {0}. Private wings are not.</source>
        <translation>搜索内容和摘录会发送给 {0}，私密分区除外。</translation>
    </message>
    <message>
        <source>The variable PALAZZO_RERANK sets this, whatever is chosen below.</source>
        <translation>此项由环境变量 PALAZZO_RERANK 决定，下方的选择不起作用。</translation>
    </message>
    <message>
        <source>It works: it put an invented example in the right order.</source>
        <translation>一切正常：它把一个虚构的例子排对了顺序。</translation>
    </message>
    <message>
        <source>Send your searches to {0}?</source>
        <translation>把你的搜索发送给 {0}？</translation>
    </message>
    <message>
        <source>For each search, by you or by an assistant: the words that were searched for, and up to {0} excerpts of your conversations, each a paragraph or so with its speaker and date. For example:</source>
        <translation>每次搜索（无论来自你还是助手）都会发送：搜索的文字，以及最多 {0} 段对话摘录，每段约一个自然段，附带发言人和日期。例如：</translation>
    </message>
    <message>
        <source>Anything in a private wing, and the titles of your wings and conversations.</source>
        <translation>私密分区中的任何内容，以及分区和对话的标题。</translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message>
        <source>Checking and restoring the backup…</source>
        <translation>正在检查并恢复备份…</translation>
    </message>
    <message>
        <source>Your palace goes back to how it was then. Conversations in this backup: {0}. Anything you have erased since comes back.

Your palace as it is now is kept among your backups, so nothing is lost.</source>
        <translation>你的宫殿将回到当时的样子。此备份中有 {0} 个对话。此后抹除的内容都会回来。

宫殿现在的样子会保存到你的备份中，所以不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Restore the backup of {0}?</source>
        <translation>恢复 {0} 的备份？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Type the password that you had when it was made, or your recovery code.</source>
        <translation>请输入制作该备份时使用的密码，或你的恢复码。</translation>
    </message>
    <message>
        <source>This backup is encrypted</source>
        <translation>此备份已加密</translation>
    </message>
    <message>
        <source>Palazzo backups (*{0});;All files (*)</source>
        <translation>Palazzo 备份 (*{0});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>选择备份</translation>
    </message>
    <message>
        <source>Ordering results with a language model is off until you choose it again in Settings.</source>
        <translation>用语言模型排序结果已关闭，需要在设置中重新选择。</translation>
    </message>
    <message>
        <source>Your search server is not used until you choose it again in Settings.</source>
        <translation>你的搜索服务器已停用，需要在设置中重新选择。</translation>
    </message>
    <message>
        <source>Answers by a language model are off until you choose one again in Settings.</source>
        <translation>语言模型回答已关闭，需在设置中重新选择模型。</translation>
    </message>
    <message>
        <source>No folder is watched until you switch that on again on the Import page.</source>
        <translation>已停止监视所有文件夹，需要在“导入”页面重新开启。</translation>
    </message>
    <message>
        <source>Assistants may import from no folder until you allow it again.</source>
        <translation>助手不能再从任何文件夹导入，需要你重新允许。</translation>
    </message>
    <message>
        <source>Your palace is back as it was on {0}.</source>
        <translation>你的宫殿已恢复到 {0} 的样子。</translation>
    </message>
    <message>
        <source>The palace that could not be read is kept in {0}.</source>
        <translation>无法读取的那座宫殿保留在 {0}。</translation>
    </message>
    <message>
        <source>To go back, restore the backup marked “Before a restore”.</source>
        <translation>如需还原，请恢复标有“恢复之前”的备份。</translation>
    </message>
    <message>
        <source>Conversations that you had erased, and that are back: {0}.</source>
        <translation>你曾抹除、现在又回来的对话：{0}。</translation>
    </message>
</context>
<context>
    <name>ResultList</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Less related</source>
        <translation>不太相关</translation>
    </message>
    <message>
        <source>Show the nearest ones anyway</source>
        <translation>仍然显示最接近的结果</translation>
    </message>
    <message>
        <source>Why it matched: {0}</source>
        <translation>匹配原因：{0}</translation>
    </message>
</context>
<context>
    <name>ResultMenus</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Copy with source</source>
        <translation>连同出处复制</translation>
    </message>
    <message>
        <source>Where this was said…</source>
        <translation>这句话出现在哪里…</translation>
    </message>
    <message>
        <source>Copied with its source</source>
        <translation>已连同出处复制</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Said {0} times</source>
        <translation>出现 {0} 次</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>另一个版本</translation>
    </message>
    <message>
        <source>Recent conversations</source>
        <translation>最近的对话</translation>
    </message>
    <message>
        <source>Nothing matches well</source>
        <translation>没有很匹配的结果</translation>
    </message>
    <message>
        <source>{0} or more conversations</source>
        <translation>至少 {0} 个对话</translation>
    </message>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
</context>
<context>
    <name>RoomActions</name>
    <message>
        <source>New wing “{0}”</source>
        <translation>新建分区“{0}”</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Choose a wing for “{0}”.</source>
        <translation>为“{0}”选择分区。</translation>
    </message>
    <message>
        <source>Choose a wing for {0} conversations.</source>
        <translation>为 {0} 个对话选择分区。</translation>
    </message>
    <message>
        <source>Moved “{0}” to “{1}”</source>
        <translation>已把“{0}”移到“{1}”</translation>
    </message>
    <message>
        <source>Moved {0} conversations to “{1}”</source>
        <translation>已把 {0} 个对话移到“{1}”</translation>
    </message>
    <message>
        <source>Move to “{0}”, which is not private?</source>
        <translation>移到非私密的“{0}”？</translation>
    </message>
    <message>
        <source>Made {0} private</source>
        <translation>已将{0}设为私密</translation>
    </message>
    <message>
        <source>Let assistants read {0}</source>
        <translation>已允许助手读取{0}</translation>
    </message>
    <message>
        <source>Let assistants read {0}?</source>
        <translation>允许助手读取{0}？</translation>
    </message>
    <message>
        <source>Let them read</source>
        <translation>允许读取</translation>
    </message>
    <message>
        <source>Rename conversation</source>
        <translation>重命名对话</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Renamed to “{0}”</source>
        <translation>已重命名为“{0}”</translation>
    </message>
    <message>
        <source>It keeps this name when you import it again.</source>
        <translation>再次导入时仍会保留这个名称。</translation>
    </message>
    <message>
        <source>Pinned “{0}”</source>
        <translation>已置顶“{0}”</translation>
    </message>
    <message>
        <source>Pinned {0} conversations</source>
        <translation>已置顶 {0} 个对话</translation>
    </message>
    <message>
        <source>Unpinned “{0}”</source>
        <translation>已取消置顶“{0}”</translation>
    </message>
    <message>
        <source>Unpinned {0} conversations</source>
        <translation>已取消置顶 {0} 个对话</translation>
    </message>
    <message>
        <source>Restored “{0}”</source>
        <translation>已恢复“{0}”</translation>
    </message>
    <message>
        <source>Restored {0} conversations</source>
        <translation>已恢复 {0} 个对话</translation>
    </message>
    <message>
        <source>Archived “{0}”</source>
        <translation>已归档“{0}”</translation>
    </message>
    <message>
        <source>Archived {0} conversations</source>
        <translation>已归档 {0} 个对话</translation>
    </message>
    <message>
        <source>Moved “{0}” to the trash</source>
        <translation>已把“{0}”移到回收站</translation>
    </message>
    <message>
        <source>Moved {0} conversations to the trash</source>
        <translation>已把 {0} 个对话移到回收站</translation>
    </message>
    <message>
        <source>“{0}” joins the one that you choose, which keeps its name and wing.</source>
        <translation>“{0}”将并入你选择的对话，后者的名称和分区不变。</translation>
    </message>
    <message>
        <source>These {0} conversations become one, with the name and wing of the one that you choose.</source>
        <translation>这 {0} 个对话将合为一个，沿用你所选对话的名称和分区。</translation>
    </message>
    <message>
        <source>Merge conversations</source>
        <translation>合并对话</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Split conversation</source>
        <translation>拆分对话</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Choose the message that the second part begins with.</source>
        <translation>选择第二部分从哪条消息开始。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split off “{0}”</source>
        <translation>已拆分出“{0}”</translation>
    </message>
    <message>
        <source>{0} (continued)</source>
        <translation>{0}（续）</translation>
    </message>
    <message>
        <source>This message and all after it become a conversation of their own. Give it a name.</source>
        <translation>这条消息及其后的所有消息将成为一个单独的对话。给它起个名字。</translation>
    </message>
    <message>
        <source>Merged into “{0}”</source>
        <translation>已合并到“{0}”</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>“{0}”</translation>
    </message>
    <message>
        <source>{0} conversations</source>
        <translation>{0} 个对话</translation>
    </message>
</context>
<context>
    <name>RoomButtons</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Let assistants read it</source>
        <translation>允许助手读取</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>设为私密</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>移到回收站</translation>
    </message>
</context>
<context>
    <name>RoomList</name>
    <message>
        <source>Click one to read it. Untick one to leave it out.</source>
        <translation>点击即可阅读，取消勾选则不移动该对话。</translation>
    </message>
    <message>
        <source>Click one to read it.</source>
        <translation>点击即可阅读。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
</context>
<context>
    <name>RoomMenu</name>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation>编辑笔记…</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>设为私密</translation>
    </message>
    <message>
        <source>Let assistants read it…</source>
        <translation>允许助手读取…</translation>
    </message>
    <message>
        <source>Move to a wing…</source>
        <translation>移到分区…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>Copy for any AI…</source>
        <translation>复制给任意 AI…</translation>
    </message>
    <message>
        <source>Merge into one…</source>
        <translation>合并为一个…</translation>
    </message>
    <message>
        <source>Merge with another…</source>
        <translation>与另一个合并…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
</context>
<context>
    <name>RoomTree</name>
    <message>
        <source>Select all its conversations</source>
        <translation>选中其中所有对话</translation>
    </message>
    <message>
        <source>{0} conversations</source>
        <translation>{0} 个对话</translation>
    </message>
    <message>
        <source>Private: assistants cannot read this wing.</source>
        <translation>私密：助手无法读取此分区。</translation>
    </message>
</context>
<context>
    <name>RoomView</name>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>SavingActions</name>
    <message>
        <source>Print this day…</source>
        <translation>打印这一天…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save this day</source>
        <translation>保存这一天</translation>
    </message>
    <message>
        <source>Save the whole chat</source>
        <translation>保存整个聊天</translation>
    </message>
    <message>
        <source>Open in {0}</source>
        <translation>在 {0} 中打开</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>Save the conversation</source>
        <translation>保存对话</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Save as a web page…</source>
        <translation>保存为网页…</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>保存为 Markdown…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
</context>
<context>
    <name>Scale</name>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by a word, or by what it was about</source>
        <translation>输入一个词，或描述大致内容来搜索</translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message>
        <source>Copy for any AI…</source>
        <translation>复制给任意 AI…</translation>
    </message>
    <message>
        <source>Improving the order…</source>
        <translation>正在优化顺序…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Show all {0:,} mentions</source>
        <translation>显示全部 {0:,} 处提及</translation>
    </message>
    <message>
        <source>Show conversations</source>
        <translation>显示对话</translation>
    </message>
    <message>
        <source>Your conversations will appear here</source>
        <translation>你的对话会出现在这里</translation>
    </message>
    <message>
        <source>You can search them as soon as they are in.</source>
        <translation>导入后马上就能搜索。</translation>
    </message>
    <message>
        <source>Nothing matches so far</source>
        <translation>目前没有匹配的内容</translation>
    </message>
    <message>
        <source>The import is still running.</source>
        <translation>导入仍在进行。</translation>
    </message>
    <message>
        <source>Try other words, or describe what the conversation was about.</source>
        <translation>换些词试试，或描述一下对话的大致内容。</translation>
    </message>
    <message>
        <source>A filter may be hiding it. Try removing one.</source>
        <translation>可能被筛选条件挡住了，试着去掉一个。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配的内容</translation>
    </message>
    <message>
        <source>mention</source>
        <translation>处提及</translation>
    </message>
    <message>
        <source>mentions</source>
        <translation>处提及</translation>
    </message>
    <message>
        <source>The search did not work</source>
        <translation>搜索未能完成</translation>
    </message>
</context>
<context>
    <name>SearchSection</name>
    <message>
        <source>Search model…</source>
        <translation>搜索模型…</translation>
    </message>
    <message>
        <source>Result order…</source>
        <translation>结果排序…</translation>
    </message>
    <message>
        <source>Prepare large imports on battery too</source>
        <translation>使用电池时也为大量导入做准备</translation>
    </message>
    <message>
        <source>Off, search by meaning waits until the computer is plugged in.</source>
        <translation>关闭后，语义搜索会等到电脑接通电源再准备。</translation>
    </message>
    <message>
        <source>Choose a model that reads more languages, or have a second one improve the order of results.</source>
        <translation>选择能读懂更多语言的模型，或让第二个模型优化结果的顺序。</translation>
    </message>
    <message>
        <source>Search by meaning</source>
        <translation>语义搜索</translation>
    </message>
</context>
<context>
    <name>SendingBadge</name>
    <message>
        <source>Searches are sent to {0} to order the results</source>
        <translation>搜索内容会发送给 {0} 来排序结果</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>ShortcutSection</name>
    <message>
        <source>Shortcut for quick search</source>
        <translation>快速搜索的快捷键</translation>
    </message>
    <message>
        <source>Click, then press keys</source>
        <translation>点击后按下按键</translation>
    </message>
    <message>
        <source>Use {0}</source>
        <translation>使用 {0}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>It opens quick search over any program, while Palazzo is running.</source>
        <translation>Palazzo 运行时，可在任何程序之上打开快速搜索。</translation>
    </message>
    <message>
        <source>This desktop sets such shortcuts itself. In its keyboard settings, add a custom shortcut, and paste Palazzo’s command there.</source>
        <translation>此桌面环境自行管理这类快捷键。请在其键盘设置中添加自定义快捷键，并粘贴 Palazzo 的命令。</translation>
    </message>
    <message>
        <source>Copied the command</source>
        <translation>已复制命令</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>All wings</source>
        <translation>所有分区</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>No links so far. One appears when conversations in two wings share a name or a title.</source>
        <translation>暂无关联。两个分区的对话提到同一个名字或标题相同时，就会出现关联。</translation>
    </message>
    <message>
        <source>No conversations here.</source>
        <translation>这里没有对话。</translation>
    </message>
    <message>
        <source>message</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>关联</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>No date</source>
        <translation>没有日期</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>Add a note, a wing or an export</source>
        <translation>添加笔记、分区或对话</translation>
    </message>
    <message>
        <source>Like folders for conversations</source>
        <translation>相当于对话的文件夹</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>分区</translation>
    </message>
</context>
<context>
    <name>SortOrder</name>
    <message>
        <source>Best first</source>
        <translation>最相关在前</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新在前</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>最早在前</translation>
    </message>
</context>
<context>
    <name>SourcesWidget</name>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>SpaceSection</name>
    <message>
        <source>Free up space</source>
        <translation>释放空间</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Makes your palace as small as it can be. Every word is kept, even where it is repeated.</source>
        <translation>让宫殿尽可能少占空间。每个字都会保留，重复的也不例外。</translation>
    </message>
    <message>
        <source>Freeing up space…</source>
        <translation>正在释放空间…</translation>
    </message>
    <message>
        <source>There was nothing to free. Your palace takes {1}.</source>
        <translation>没有可释放的空间。你的宫殿占用 {1}。</translation>
    </message>
    <message>
        <source>Freed {0}. Your palace now takes {1}.</source>
        <translation>已释放 {0}。你的宫殿现在占用 {1}。</translation>
    </message>
    <message>
        <source>Messages that repeat another, and show once in search: {0}.</source>
        <translation>与其他消息重复、在搜索中只显示一次的消息：{0} 条。</translation>
    </message>
</context>
<context>
    <name>StillRunningDialog</name>
    <message>
        <source>Look for this icon near the clock. It opens the window or a quick search, and has Quit in its menu. You can change this in Settings.</source>
        <translation>在时钟附近可以找到这个图标。它能打开窗口或快速搜索，菜单里有“退出”。你可以在设置中更改。</translation>
    </message>
    <message>
        <source>Palazzo is still running</source>
        <translation>Palazzo 仍在运行</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Quit when I close the window</source>
        <translation>关闭窗口时退出</translation>
    </message>
</context>
<context>
    <name>TaskSection</name>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>Copy this code</source>
        <translation>复制这段代码</translation>
    </message>
</context>
<context>
    <name>TextWidget</name>
    <message>
        <source>Copy selection</source>
        <translation>复制所选内容</translation>
    </message>
    <message>
        <source>Copy this message</source>
        <translation>复制这条消息</translation>
    </message>
    <message>
        <source>Copy the exact original</source>
        <translation>复制原文</translation>
    </message>
    <message>
        <source>Message copied</source>
        <translation>已复制消息</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Help for this page</source>
        <translation>本页帮助</translation>
    </message>
</context>
<context>
    <name>TopicCard</name>
    <message>
        <source>Sort conversations into “{0}”</source>
        <translation>把对话归入“{0}”</translation>
    </message>
    <message>
        <source>Name of the wing “{0}”</source>
        <translation>分区“{0}”的名称</translation>
    </message>
    <message>
        <source>Hidden from assistants</source>
        <translation>对助手隐藏</translation>
    </message>
    <message>
        <source>Remove this topic</source>
        <translation>移除这个主题</translation>
    </message>
    <message>
        <source>For your private wing of this name. Assistants cannot see what goes there.</source>
        <translation>将放入你的同名私密分区。助手看不到其中的内容。</translation>
    </message>
    <message>
        <source>For your wing of this name.</source>
        <translation>将放入你的同名分区。</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Keep {0} private</source>
        <translation>将 {0} 设为私密</translation>
    </message>
</context>
<context>
    <name>TopicView</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>TopicsPage</name>
    <message>
        <source>Undo the last sorting</source>
        <translation>撤销上次分类</translation>
    </message>
    <message>
        <source>Add a topic of your own, such as Wedding or Japan</source>
        <translation>添加你自己的主题，例如“婚礼”或“日本”</translation>
    </message>
    <message>
        <source>Add topic</source>
        <translation>添加主题</translation>
    </message>
    <message>
        <source>Sort by topic</source>
        <translation>按主题分类</translation>
    </message>
    <message>
        <source>Looking for topics…</source>
        <translation>正在寻找主题…</translation>
    </message>
    <message>
        <source>Nothing moves until you agree.</source>
        <translation>你同意之前不会移动任何内容。</translation>
    </message>
    <message>
        <source>Sort new conversations automatically</source>
        <translation>自动给新对话分类</translation>
    </message>
    <message>
        <source>They go into the topic wings that you have accepted, if they fit one.</source>
        <translation>如果符合你已接受的某个主题分区，就会归入其中。</translation>
    </message>
    <message>
        <source>A wing is a group of conversations, like a folder. Change any name, and untick what you don’t want. Conversations that you placed yourself, or made private, are never moved.</source>
        <translation>分区就是一组对话，好比文件夹。名称可以随意修改，不需要的取消勾选即可。你自己放置的或设为私密的对话不会被移动。</translation>
    </message>
    <message>
        <source>Topics can be found once search by meaning is ready. Its progress is in the sidebar.</source>
        <translation>语义搜索就绪后才能寻找主题。进度见侧边栏。</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>尚未就绪</translation>
    </message>
    <message>
        <source>Conversations that you import from an assistant can be sorted here.</source>
        <translation>从助手导入的对话可以在这里分类。</translation>
    </message>
    <message>
        <source>Nothing to sort</source>
        <translation>没有需要分类的内容</translation>
    </message>
    <message>
        <source>No unsorted conversation matches “{0}”. Try another word.</source>
        <translation>未分类的对话中没有与“{0}”相符的。请换个词试试。</translation>
    </message>
    <message>
        <source>Topics need the model for search by meaning. Download it in the sidebar.</source>
        <translation>主题需要语义搜索的模型。请在侧边栏中下载。</translation>
    </message>
    <message>
        <source>No more wings to suggest. You can still add a topic of your own.</source>
        <translation>没有更多可建议的分区了。你仍可以添加自己的主题。</translation>
    </message>
    <message>
        <source>Topics could not be found</source>
        <translation>未能找出主题</translation>
    </message>
    <message>
        <source>Looking for “{0}”…</source>
        <translation>正在查找“{0}”…</translation>
    </message>
    <message>
        <source>{0} will not be moved.</source>
        <translation>{0}不会被移动。</translation>
    </message>
    <message>
        <source>{0} cannot be sorted until ready.</source>
        <translation>{0}要等就绪后才能分类。</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Sort {0}</source>
        <translation>给 {0}分类</translation>
    </message>
    <message>
        <source>Conversations sorted by topic</source>
        <translation>已按主题给对话分类</translation>
    </message>
    <message>
        <source>{0} moved back</source>
        <translation>已移回 {0}</translation>
    </message>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Code copied</source>
        <translation>已复制代码</translation>
    </message>
    <message>
        <source>Split the conversation here…</source>
        <translation>从这里拆分对话…</translation>
    </message>
</context>
<context>
    <name>TrashPage</name>
    <message>
        <source>Trash</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>抹除…</translation>
    </message>
    <message>
        <source>Empty the trash…</source>
        <translation>清空回收站…</translation>
    </message>
    <message>
        <source>Archive and trash</source>
        <translation>归档与回收站</translation>
    </message>
    <message>
        <source>What you or an assistant delete waits here, unseen by assistants, until you erase it.</source>
        <translation>你或助手删除的内容会留在这里，直到你抹除。助手看不到它们。</translation>
    </message>
    <message>
        <source>What you archive is kept, but left out of searches and lists.</source>
        <translation>归档的内容会保留，但不出现在搜索和列表中。</translation>
    </message>
    <message>
        <source>The trash is empty</source>
        <translation>回收站是空的</translation>
    </message>
    <message>
        <source>Nothing is archived</source>
        <translation>没有归档的内容</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Take out of the archive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>{0:,} of {1:,} selected</source>
        <translation>已选 {0:,} / {1:,} 项</translation>
    </message>
    <message>
        <source>Restored {0}</source>
        <translation>已恢复 {0}</translation>
    </message>
    <message>
        <source>Took {0} out of the archive</source>
        <translation>已取消归档 {0}</translation>
    </message>
    <message>
        <source>Moved {0} to the trash</source>
        <translation>已移到回收站：{0}</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>“{0}”</translation>
    </message>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>message</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0}和 {1}</translation>
    </message>
    <message>
        <source>This cannot be undone. The words leave every file of your palace, with their earlier wordings and the facts drawn from them. Importing the same export will not bring them back unless you ask.

Your exports and backups are not changed. Palazzo will tell you which backups still hold them.</source>
        <translation>此操作无法撤销。这些文字会从宫殿的每个文件中消失，连同它们的早先版本和从中得出的事实。除非你要求，再次导入同一份导出文件也不会带回它们。

你的导出文件和备份不会改变。Palazzo 会告诉你哪些备份仍含有它们。</translation>
    </message>
    <message>
        <source>Erase {0} for good?</source>
        <translation>永久抹除 {0}？</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>永久抹除</translation>
    </message>
</context>
<context>
    <name>TrayIcon</name>
    <message>
        <source>Palazzo met a problem</source>
        <translation>Palazzo 遇到了问题</translation>
    </message>
    <message>
        <source>Not everything was imported</source>
        <translation>部分内容未能导入</translation>
    </message>
    <message>
        <source>The import has finished</source>
        <translation>导入已完成</translation>
    </message>
    <message>
        <source>{0} added. The window has the receipt.</source>
        <translation>新增 {0}。导入结果见窗口。</translation>
    </message>
    <message>
        <source>Saved to your palace</source>
        <translation>已存入你的宫殿</translation>
    </message>
    <message>
        <source>{0} from {1}</source>
        <translation>来自 {1} 的 {0}</translation>
    </message>
    <message>
        <source>message</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>条消息</translation>
    </message>
</context>
<context>
    <name>TrayLifecycle</name>
    <message>
        <source>Another program has taken {0}. Choose a new shortcut for quick search in Settings.</source>
        <translation>{0} 已被其他程序占用。请在设置中为快速搜索另选快捷键。</translation>
    </message>
</context>
<context>
    <name>TrayMenu</name>
    <message>
        <source>Open Palazzo</source>
        <translation>打开 Palazzo</translation>
    </message>
    <message>
        <source>Quick search…</source>
        <translation>快速搜索…</translation>
    </message>
    <message>
        <source>Assistants</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Importing: {0}%</source>
        <translation>正在导入：{0}%</translation>
    </message>
    <message>
        <source>Stop importing and lock</source>
        <translation>停止导入并锁定</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Stop importing and quit</source>
        <translation>停止导入并退出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Search by meaning is off</source>
        <translation>语义搜索未开启</translation>
    </message>
    <message>
        <source>Getting the model: {0}%</source>
        <translation>正在获取模型：{0}%</translation>
    </message>
    <message>
        <source>Your palace is empty</source>
        <translation>你的宫殿还是空的</translation>
    </message>
    <message>
        <source>message</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>条消息</translation>
    </message>
    <message>
        <source>Up to date: {0}</source>
        <translation>已是最新：{0}</translation>
    </message>
    <message>
        <source>{0}, found by words only</source>
        <translation>{0}，目前只能按字词搜索</translation>
    </message>
    <message>
        <source>Preparing search: {1:,} of {0}</source>
        <translation>正在准备搜索：{1:,} / {0}</translation>
    </message>
    <message>
        <source>Resume preparing search</source>
        <translation>继续准备搜索</translation>
    </message>
    <message>
        <source>Pause preparing search</source>
        <translation>暂停准备搜索</translation>
    </message>
    <message>
        <source>Paused: {1:,} of {0}</source>
        <translation>已暂停：{1:,} / {0}</translation>
    </message>
    <message>
        <source>Use the built-in model</source>
        <translation>使用内置模型</translation>
    </message>
    <message>
        <source>Retry search by meaning</source>
        <translation>重试语义搜索</translation>
    </message>
    <message>
        <source>Download search by meaning ({0} MB)</source>
        <translation>下载语义搜索模型（{0} MB）</translation>
    </message>
</context>
<context>
    <name>TraySection</name>
    <message>
        <source>Start Palazzo when I log in, with its window closed</source>
        <translation>登录时启动 Palazzo，但不打开窗口</translation>
    </message>
    <message>
        <source>Keep running when I close the window</source>
        <translation>关闭窗口后继续运行</translation>
    </message>
    <message>
        <source>Notify me when an assistant’s conversation is saved</source>
        <translation>保存了助手的对话时通知我</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>后台运行</translation>
    </message>
    <message>
        <source>This desktop shows no icons near the clock, so Palazzo starts with its window, and closing it quits.</source>
        <translation>此桌面不在时钟旁显示图标，所以 Palazzo 启动时会打开窗口，关闭窗口即退出。</translation>
    </message>
    <message>
        <source>Palazzo’s icon, near the clock, keeps quick search at hand while the window is closed.</source>
        <translation>窗口关闭后，时钟附近的 Palazzo 图标让你随时快速搜索。</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>Looking through your palace…</source>
        <translation>正在查找你的宫殿…</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制回答</translation>
    </message>
    <message>
        <source>Save the answer</source>
        <translation>保存回答</translation>
    </message>
    <message>
        <source>Copy for any AI…</source>
        <translation>复制给任意 AI…</translation>
    </message>
    <message>
        <source>Written by {0}, which can be wrong. Click a number to see what was said.</source>
        <translation>由 {0} 撰写，可能有误。点击编号可查看原话。</translation>
    </message>
    <message>
        <source>The excerpts that it cites, oldest first</source>
        <translation>所引用的摘录，从早到晚</translation>
    </message>
    <message>
        <source>The closest excerpts, oldest first</source>
        <translation>最相近的摘录，从早到晚</translation>
    </message>
    <message>
        <source>{0} is reading {1} excerpts…</source>
        <translation>{0} 正在阅读 {1} 段摘录…</translation>
    </message>
    <message>
        <source>Copied the answer</source>
        <translation>已复制回答</translation>
    </message>
    <message>
        <source>Saved the answer, marked as a language model’s</source>
        <translation>已保存回答，并标明出自语言模型</translation>
    </message>
</context>
<context>
    <name>UndoHistory</name>
    <message>
        <source>There is nothing to undo</source>
        <translation>没有可撤销的操作</translation>
    </message>
    <message>
        <source>Undone, except for conversations that have been changed since</source>
        <translation>已撤销，此后改动过的对话除外</translation>
    </message>
    <message>
        <source>Undone: {0}</source>
        <translation>已撤销：{0}</translation>
    </message>
    <message>
        <source>There is nothing to redo</source>
        <translation>没有可重做的操作</translation>
    </message>
</context>
<context>
    <name>UndoToast</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>UninstallSection</name>
    <message>
        <source>Disconnect everything…</source>
        <translation>断开所有连接…</translation>
    </message>
    <message>
        <source>Before you remove Palazzo</source>
        <translation>卸载 Palazzo 之前</translation>
    </message>
    <message>
        <source>Take Palazzo out of your assistants’ settings, and stop it starting at login. Your palace stays.</source>
        <translation>把 Palazzo 从各个助手的设置中移除，并取消登录时启动。你的宫殿会保留。</translation>
    </message>
    <message>
        <source>They lose their memory until you connect them again on the Assistants page.</source>
        <translation>它们将无法使用这些记忆，直到你在“助手”页面重新连接。</translation>
    </message>
    <message>
        <source>Disconnect every assistant?</source>
        <translation>断开所有助手的连接？</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Nothing else on this computer starts Palazzo now.</source>
        <translation>本机上已没有其他程序会启动 Palazzo。</translation>
    </message>
</context>
<context>
    <name>Upgrader</name>
    <message>
        <source>Updating your palace for this version. A backup is made first.</source>
        <translation>正在为此版本更新你的宫殿，会先做一次备份。</translation>
    </message>
</context>
<context>
    <name>VectorConsent</name>
    <message>
        <source>A list of numbers for each paragraph of your conversations, now and as you add more, and one for each search. It is not text, but a program can work out much of a paragraph’s meaning from it. For example:</source>
        <translation>你现有和以后添加的对话，每个段落各对应一串数字，每次搜索也有一串。它不是文字，但程序可以从中推断出段落的大部分意思。例如：</translation>
    </message>
    <message>
        <source>Send your search data to this server?</source>
        <translation>把你的搜索数据发送到这台服务器？</translation>
    </message>
    <message>
        <source>Your words, titles, names and dates, and anything in a private wing.</source>
        <translation>你的文字、标题、名字和日期，以及私密分区中的任何内容。</translation>
    </message>
</context>
<context>
    <name>VectorServerBadge</name>
    <message>
        <source>The search server is not working</source>
        <translation>搜索服务器无法使用</translation>
    </message>
    <message>
        <source>Search data is sent to a server</source>
        <translation>搜索数据会发送到服务器</translation>
    </message>
</context>
<context>
    <name>VectorStoreSection</name>
    <message>
        <source>On this computer, built in</source>
        <translation>本机，内置</translation>
    </message>
    <message>
        <source>A Chroma server</source>
        <translation>Chroma 服务器</translation>
    </message>
    <message>
        <source>A Qdrant server</source>
        <translation>Qdrant 服务器</translation>
    </message>
    <message>
        <source>PostgreSQL with pgvector</source>
        <translation>带 pgvector 的 PostgreSQL</translation>
    </message>
    <message>
        <source>On this computer, compact</source>
        <translation>本机，节省空间</translation>
    </message>
    <message>
        <source>Where search data is kept</source>
        <translation>搜索数据的存放位置</translation>
    </message>
    <message>
        <source>Leave empty if there is none, or to keep the saved one</source>
        <translation>没有或想沿用已保存的，请留空</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Password or key</source>
        <translation>密码或密钥</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>使用这个</translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation>停止尝试</translation>
    </message>
    <message>
        <source>Search data</source>
        <translation>搜索数据</translation>
    </message>
    <message>
        <source>The numbers that let Palazzo search by meaning. They can be kept on a server instead of here.</source>
        <translation>Palazzo 进行语义搜索所用的数字。它们也可以不放在本机，而放在服务器上。</translation>
    </message>
    <message>
        <source>In use: {0}. Records sent there: {1}.</source>
        <translation>使用中：{0}。已发送的记录：{1}。</translation>
    </message>
    <message>
        <source>Testing with made-up numbers. Nothing from your palace is sent.</source>
        <translation>正在用虚构的数字测试，不会发送宫殿中的任何内容。</translation>
    </message>
    <message>
        <source>It works: the server stored, found and removed some made-up numbers.</source>
        <translation>一切正常：服务器存入、找到并移除了一些虚构的数字。</translation>
    </message>
    <message>
        <source>This computer has no password store, so the password is forgotten when Palazzo stops.</source>
        <translation>本机没有密码库，Palazzo 停止后就不再记得密码。</translation>
    </message>
    <message>
        <source>Search data moved</source>
        <translation>已更改搜索数据的位置</translation>
    </message>
    <message>
        <source>Nothing is sent to {0} until you agree. Search runs on this computer.</source>
        <translation>你同意之前不会向 {0} 发送任何内容。搜索在本机进行。</translation>
    </message>
    <message>
        <source>{0} is not working, so search runs on this computer. {2}</source>
        <translation>{0} 无法使用，所以搜索在本机进行。{2}</translation>
    </message>
    <message>
        <source>The old copy at {0} is not removed yet. Palazzo keeps trying.</source>
        <translation>{0} 上的旧副本尚未移除。Palazzo 会继续尝试。</translation>
    </message>
    <message>
        <source>The usual choice. Nothing leaves this computer.</source>
        <translation>通常选这个。任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Uses less disk space, but is slower in a very large palace.</source>
        <translation>占用磁盘空间较少，但在非常大的宫殿中较慢。</translation>
    </message>
    <message>
        <source>For a server that you run or trust. It gets numbers, never text.</source>
        <translation>适用于你自己运行或信任的服务器。它只会收到数字，不会收到文字。</translation>
    </message>
    <message>
        <source>Ask the owner of {0} to delete “{1}”.</source>
        <translation>请 {0} 的所有者删除“{1}”。</translation>
    </message>
</context>
<context>
    <name>WatchingTab</name>
    <message>
        <source>Watch {0}</source>
        <translation>监视 {0}</translation>
    </message>
    <message>
        <source>Palazzo can keep new conversations as they appear on this computer, even while this window is closed. It looks only in the places that you turn on, and never changes anything there.</source>
        <translation>新的对话一出现在本机，Palazzo 就能保存，即使此窗口已关闭。它只查看你开启的位置，绝不改动那里的任何内容。</translation>
    </message>
    <message>
        <source>Exports that you download. Other files are left alone.</source>
        <translation>你下载的导出文件。其他文件不会被处理。</translation>
    </message>
    <message>
        <source>Your conversations in {0}.</source>
        <translation>你在 {0} 中的对话。</translation>
    </message>
    <message>
        <source>Watching for exports. What is found appears under History.</source>
        <translation>正在留意导出文件。找到的会显示在“历史记录”中。</translation>
    </message>
    <message>
        <source>Watching. {0} has no conversations on this computer yet.</source>
        <translation>正在监视。{0} 在本机上还没有对话。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>个文件</translation>
    </message>
    <message>
        <source>files</source>
        <translation>个文件</translation>
    </message>
    <message>
        <source>Your sessions, which {0} deletes after 30 days.</source>
        <translation>你的会话，{0} 会在 30 天后删除它们。</translation>
    </message>
    <message>
        <source>Watching {0}.</source>
        <translation>正在监视 {0}。</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Skip the welcome</source>
        <translation>跳过欢迎</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>第 {0} 步，共 {1} 步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Palazzo keeps your conversations word for word, and finds them again.</source>
        <translation>Palazzo 一字不差地保存你的对话，随时帮你找回。</translation>
    </message>
    <message>
        <source>Welcome to Palazzo</source>
        <translation>欢迎使用 Palazzo</translation>
    </message>
    <message>
        <source>You can search them as soon as they are in.</source>
        <translation>导入后马上就能搜索。</translation>
    </message>
    <message>
        <source>Bring your conversations</source>
        <translation>导入你的对话</translation>
    </message>
    <message>
        <source>Connect an assistant</source>
        <translation>连接助手</translation>
    </message>
    <message>
        <source>Find anything you ever asked</source>
        <translation>问过的，都找得到</translation>
    </message>
    <message>
        <source>That is the file of your conversations that ChatGPT or Claude sends you. Drop it on this window at any step.</source>
        <translation>就是 ChatGPT 或 Claude 发给你的对话文件。随时可以把它拖到此窗口。</translation>
    </message>
    <message>
        <source>Nothing is shared until you say so</source>
        <translation>未经你同意，绝不分享</translation>
    </message>
    <message>
        <source>Your words leave only through an assistant or a service that you connect yourself.</source>
        <translation>你的文字只会通过你亲自连接的助手或服务传出去。</translation>
    </message>
    <message>
        <source>It can then look up your past conversations by itself.</source>
        <translation>之后它就能自己查阅你过去的对话。</translation>
    </message>
    <message>
        <source>Palazzo keeps your conversations word for word, on this computer, and finds them again.</source>
        <translation>Palazzo 把你的对话一字不差地保存在本机，随时帮你找回。</translation>
    </message>
    <message>
        <source>They are kept in one place, your palace. There is no account, and Palazzo reports nothing about you.</source>
        <translation>它们都保存在一个地方：你的宫殿。无需账户，Palazzo 也不会上报关于你的任何信息。</translation>
    </message>
    <message>
        <source>Your conversations stay on this computer</source>
        <translation>对话只留在这台电脑上</translation>
    </message>
    <message>
        <source>Already have an export?</source>
        <translation>已经有导出文件了？</translation>
    </message>
</context>
<context>
    <name>WingList</name>
    <message>
        <source>Wings and their conversations</source>
        <translation>分区及其中的对话</translation>
    </message>
    <message>
        <source>They appear here once you import.</source>
        <translation>导入之后，它们会出现在这里。</translation>
    </message>
    <message>
        <source>Conversations selected: {0}</source>
        <translation>已选 {0} 个对话</translation>
    </message>
</context>
<context>
    <name>WingMap</name>
    <message>
        <source>Map of wings</source>
        <translation>分区地图</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
</context>
<context>
    <name>WingMenu</name>
    <message>
        <source>Write a note here…</source>
        <translation>在这里写笔记…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Merge into a wing…</source>
        <translation>合并到分区…</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>设为私密</translation>
    </message>
    <message>
        <source>Let assistants read it…</source>
        <translation>允许助手读取…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>WingOption</name>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Made “{0}” private</source>
        <translation>已将“{0}”设为私密</translation>
    </message>
    <message>
        <source>Let assistants read “{0}”</source>
        <translation>已允许助手读取“{0}”</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>“{0}”</translation>
    </message>
</context>
<context>
    <name>WingSwitches</name>
    <message>
        <source>Your wings will be listed here once you have imported something.</source>
        <translation>导入内容后，你的分区会列在这里。</translation>
    </message>
    <message>
        <source>Keep {0} private</source>
        <translation>将 {0} 设为私密</translation>
    </message>
    <message>
        <source>Hidden from assistants</source>
        <translation>对助手隐藏</translation>
    </message>
    <message>
        <source>conversation</source>
        <translation>个对话</translation>
    </message>
    <message>
        <source>conversations</source>
        <translation>个对话</translation>
    </message>
</context>
<context>
    <name>Wings</name>
    <message>
        <source>{0}’s wing</source>
        <translation>{0} 的分区</translation>
    </message>
</context>
<context>
    <name>YearGrid</name>
    <message>
        <source>Calendar of activity</source>
        <translation>活动日历</translation>
    </message>
    <message>
        <source>Arrow keys move. Enter chooses the day, and Shift+Enter its month.</source>
        <translation>方向键移动。Enter 选择当天，Shift+Enter 选择当月。</translation>
    </message>
</context>
<context>
    <name>_ItemModel</name>
    <message>
        <source>Whole conversation</source>
        <translation>整个对话</translation>
    </message>
    <message>
        <source>One message</source>
        <translation>单条消息</translation>
    </message>
    <message>
        <source>Put here by {0}</source>
        <translation>由 {0} 放到这里</translation>
    </message>
</context>
<context>
    <name>_Opener</name>
    <message>
        <source>Your palace cannot be opened</source>
        <translation>无法打开你的宫殿</translation>
    </message>
    <message>
        <source>There is no palace in {0}.</source>
        <translation>{0} 中没有宫殿。</translation>
    </message>
    <message>
        <source>If it is on another drive, connect that.</source>
        <translation>如果它在另一个磁盘上，请先连接那个磁盘。</translation>
    </message>
    <message>
        <source>Repair saves all that can still be read, and keeps the damaged file.</source>
        <translation>修复会抢救所有还能读取的内容，并保留损坏的文件。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Copy it elsewhere…</source>
        <translation>复制到别处…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Your newest backup is from {0}.</source>
        <translation>最新的备份来自 {0}。</translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation>打开其他文件夹…</translation>
    </message>
</context>
<context>
    <name>_TextDialog</name>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Discard what you wrote?</source>
        <translation>丢弃你写的内容？</translation>
    </message>
    <message>
        <source>It has not been kept yet.</source>
        <translation>它还没有保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Go on writing</source>
        <translation>继续写</translation>
    </message>
</context>
<context>
    <name>_WingActions</name>
    <message>
        <source>“{0}”</source>
        <translation>“{0}”</translation>
    </message>
    <message>
        <source>Created the wing “{0}”</source>
        <translation>已创建分区“{0}”</translation>
    </message>
    <message>
        <source>New wing</source>
        <translation>新建分区</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>A wing holds the conversations of one person, project or topic.</source>
        <translation>一个分区存放关于某个人、项目或主题的对话。</translation>
    </message>
    <message>
        <source>Rename wing</source>
        <translation>重命名分区</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Renamed to “{0}”</source>
        <translation>已重命名为“{0}”</translation>
    </message>
    <message>
        <source>Later imports for this wing still find it.</source>
        <translation>以后导入到此分区的内容仍能找到它。</translation>
    </message>
    <message>
        <source>Everything in {0} goes to the wing that you choose, and so do later imports.</source>
        <translation>{0}中的所有内容都会移到你选择的分区，以后导入的也一样。</translation>
    </message>
    <message>
        <source>Merge wings</source>
        <translation>合并分区</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Made {0} private</source>
        <translation>已将{0}设为私密</translation>
    </message>
    <message>
        <source>Let assistants read {0}</source>
        <translation>已允许助手读取{0}</translation>
    </message>
    <message>
        <source>Let assistants read {0}?</source>
        <translation>允许助手读取{0}？</translation>
    </message>
    <message>
        <source>Let them read</source>
        <translation>允许读取</translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation>已移除 {0}</translation>
    </message>
    <message>
        <source>Merged {0} into “{1}”</source>
        <translation>已把{0}合并到“{1}”</translation>
    </message>
</context>
</TS>
