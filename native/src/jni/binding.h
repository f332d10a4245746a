// Native methods are bound by RegisterNatives, never by the names of exported functions. So one library
// serves the Java classes under any package name, as after a jar was shaded with relocation.
#ifndef LM_JNI_BINDING_H
#define LM_JNI_BINDING_H

#include <jni.h>

typedef struct lm_entry_point {
  const char *full_name;  // such as "Tray.memory", for a class in the package internal.jni
  const char *name;
  void *function;
  const struct lm_entry_point *next;
} lm_entry_point;

// Adds to the list that Java binds. Only the system's loader calls it, one call at a time.
void lm_add_entry_point(lm_entry_point *entry);

// Begins the definition of the static native method <owner>.<name>, which has `env`. The function joins the
// list when the library loads, and Java supplies its descriptor, so neither is written a second time.
#define LM_NATIVE(type, owner, name, ...)                                                  \
  LM_NATIVE_HEAD(type, owner, name, ##__VA_ARGS__);                                        \
  __attribute__((constructor)) static void add_##owner##_##name(void) {                    \
    static lm_entry_point entry = {#owner "." #name, #name, (void *)owner##_##name, NULL}; \
    lm_add_entry_point(&entry);                                                            \
  }                                                                                        \
  LM_NATIVE_HEAD(type, owner, name, ##__VA_ARGS__)
#define LM_NATIVE_HEAD(type, owner, name, ...)                            \
  static type JNICALL owner##_##name(__attribute__((unused)) JNIEnv *env, \
                                     __attribute__((unused)) jclass unused, ##__VA_ARGS__)

#endif
