// The library's only export, and the methods of the Java class Binding, which binds all the others.
#include "jni/binding.h"

#include <stddef.h>
#include <string.h>

static const lm_entry_point *entry_points;

void lm_add_entry_point(lm_entry_point *entry) {
  entry->next = entry_points;
  entry_points = entry;
}

// Returns NULL if there is none, or with an error pending.
static const lm_entry_point *entry_point_named(JNIEnv *env, jstring name) {
  const char *text = (*env)->GetStringUTFChars(env, name, NULL);
  if (text == NULL) return NULL;
  const lm_entry_point *entry = entry_points;
  while (entry != NULL && strcmp(entry->full_name, text) != 0) entry = entry->next;
  (*env)->ReleaseStringUTFChars(env, name, text);
  return entry;
}

LM_NATIVE_HEAD(jstring, Binding, version) { return (*env)->NewStringUTF(env, LM_VERSION); }

// A failure leaves an error pending.
LM_NATIVE_HEAD(void, Binding, register, jclass owner, jstring name, jstring descriptor) {
  const lm_entry_point *entry = entry_point_named(env, name);
  const char *signature = entry != NULL ? (*env)->GetStringUTFChars(env, descriptor, NULL) : NULL;
  if (signature == NULL) return;
  JNINativeMethod method = {(char *)entry->name, (char *)signature, entry->function};
  (*env)->RegisterNatives(env, owner, &method, 1);
  (*env)->ReleaseStringUTFChars(env, descriptor, signature);
}

// Thread.currentThread().getName(), or NULL with an error pending.
static jstring thread_name(JNIEnv *env) {
  jclass type = (*env)->FindClass(env, "java/lang/Thread");
  if (type == NULL) return NULL;
  jmethodID current = (*env)->GetStaticMethodID(env, type, "currentThread", "()Ljava/lang/Thread;");
  if (current == NULL) return NULL;
  jmethodID get_name = (*env)->GetMethodID(env, type, "getName", "()Ljava/lang/String;");
  if (get_name == NULL) return NULL;
  jobject thread = (*env)->CallStaticObjectMethod(env, type, current);
  if ((*env)->ExceptionCheck(env)) return NULL;
  jstring name = (*env)->CallObjectMethod(env, thread, get_name);
  return (*env)->ExceptionCheck(env) ? NULL : name;
}

// The JVM passes no argument here, so Binding lends its own name to the thread that loads the library.
static jclass binding_class(JNIEnv *env) {
  jstring name = thread_name(env);
  const char *text = name != NULL ? (*env)->GetStringUTFChars(env, name, NULL) : NULL;
  if (text == NULL) return NULL;
  jclass binding = (*env)->FindClass(env, text);
  (*env)->ReleaseStringUTFChars(env, name, text);
  return binding;
}

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, __attribute__((unused)) void *reserved) {
  static const JNINativeMethod methods[] = {
      {"version", "()Ljava/lang/String;", (void *)Binding_version},
      {"register", "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)V", (void *)Binding_register},
  };
  JNIEnv *env = NULL;
  if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8) != JNI_OK) return JNI_ERR;
  jclass binding = binding_class(env);
  if (binding == NULL) return JNI_ERR;
  jint count = sizeof methods / sizeof methods[0];
  return (*env)->RegisterNatives(env, binding, methods, count) == JNI_OK ? JNI_VERSION_1_8 : JNI_ERR;
}
