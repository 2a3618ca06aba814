<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.palazzo.Palazzo</id>
  <name>Palazzo</name>
  <summary>One private memory for you and your AI assistants</summary>
  <summary xml:lang="zh-CN">你和 AI 助手共用的私密记忆</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Drop your chat exports on the window. Palazzo keeps every word as written, finds the right message with no
      network, and serves it to your assistants from the tray.
    </p>
  </description>
  <launchable type="desktop-id">palazzo.desktop</launchable>
  <provides>
    <binary>palazzo</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
