@ stdcall lou_version() version
@ stdcall lou_charSize() char_size
@ stdcall lou_setLogLevel(long) set_log_level
@ stdcall lou_checkTable(str) check_table
@ stdcall lou_translateString(str ptr ptr ptr ptr ptr ptr long) forwards
@ stdcall lou_backTranslateString(str ptr ptr ptr ptr ptr ptr long) backwards
