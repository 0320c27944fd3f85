"""Values and objects that read and describe themselves. It knows no mahjong rules."""
