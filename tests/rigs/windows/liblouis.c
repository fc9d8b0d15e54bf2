/* A DLL for Wine that passes each call on to the system's real liblouis. */
#include <string.h>

#define STDCALL __attribute__((ms_abi))

const char *lou_version(void);
int lou_charSize(void);
void lou_setLogLevel(int);
int lou_checkTable(const char *);
int lou_translateString(const char *, void *, int *, void *, int *, void *, char *, int);
int lou_backTranslateString(const char *, void *, int *, void *, int *, void *, char *, int);

/* Z:\usr\share is /usr/share. A table with no drive is not found, as on Windows. */
static const char *on_unix(const char *path) {
  static char converted[4096];
  strncpy(converted, strncmp(path, "Z:", 2) ? "/none" : path + 2, sizeof converted - 1);
  for (char *next; (next = strstr(converted, ",Z:"));) /* A list of tables. */
    memmove(next + 1, next + 3, strlen(next + 3) + 1);
  for (char *sign = converted; *sign; sign++)
    if (*sign == '\\') *sign = '/';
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
