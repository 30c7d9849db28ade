"""The frame around the screens: menus, sidebar and top bar."""
