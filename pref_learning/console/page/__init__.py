"""The page in NiceGUI elements. It draws what the modules above have worked out."""
