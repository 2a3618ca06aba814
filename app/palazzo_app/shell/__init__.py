"""What surrounds the pages: start-up, the main window, the sidebar and the tray."""
