/* A DLL for Wine that passes each call on to the system's real liblouis. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

#define STDCALL __attribute__((ms_abi))

const char *lou_version(void);
int lou_charSize(void);
void lou_setLogLevel(int);
int lou_checkTable(const char *);
int lou_translateString(const char *, void *, int *, void *, int *, void *, char *, int);
int lou_backTranslateString(const char *, void *, int *, void *, int *, void *, char *, int);

/* Tables with commas between. As on Windows, a name is in the ANSI code page, and may be short. */
static const char *on_unix(const char *tables) {
  static char converted[16384];
  char names[4096], *end = converted;
  snprintf(names, sizeof names, "%s", tables);
  for (char *name = strtok(names, ","); name; name = strtok(NULL, ",")) {
    WCHAR wide[4096];
    MultiByteToWideChar(CP_ACP, 0, name, -1, wide, 4096);
    const char *path = wine_get_unix_file_name(wide);
    if (!path) return "/none";
    end += sprintf(end, end == converted ? "%s" : ",%s", path);
  }
  return converted;
}

STDCALL const char *version(void) { return lou_version(); }
STDCALL int char_size(void) { return lou_charSize(); }
STDCALL void set_log_level(int level) { lou_setLogLevel(level); }
STDCALL int check_table(const char *table) { return lou_checkTable(on_unix(table)); }

STDCALL int forwards(const char *table, void *in, int *in_length, void *out, int *out_length,
                     void *forms, char *spacing, int mode) {
  return lou_translateString(on_unix(table), in, in_length, out, out_length, forms, spacing, mode);
}

STDCALL int backwards(const char *table, void *in, int *in_length, void *out, int *out_length,
                      void *forms, char *spacing, int mode) {
  return lou_backTranslateString(on_unix(table), in, in_length, out, out_length, forms, spacing,
                                 mode);
}
