/* Stands in for NVDA's controller library, and notes each call. NVDA "runs" while a file exists. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static int running(void) {
  return GetFileAttributesA(getenv("RIG_NVDA_RUNS")) != INVALID_FILE_ATTRIBUTES;
}

static int record(const char *call, const wchar_t *text) {
  static char utf8[1 << 16];
  if (!running()) return RPC_S_SERVER_UNAVAILABLE;
  WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
  FILE *log = fopen(getenv("RIG_NVDA_LOG"), "ab");
  fprintf(log, "%llu\t%s\t%s\n", GetTickCount64(), call, utf8);
  return fclose(log);
}

int nvdaController_speakText(const wchar_t *text) { return record("speak", text); }
int nvdaController_brailleMessage(const wchar_t *text) { return record("braille", text); }
int nvdaController_cancelSpeech(void) { return record("cancel", L""); }
int nvdaController_testIfRunning(void) { return running() ? 0 : RPC_S_SERVER_UNAVAILABLE; }
