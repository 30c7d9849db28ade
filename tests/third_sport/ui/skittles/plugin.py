from sideline_ui.sports.protocol import SportPlugin

PLUGIN = SportPlugin()
