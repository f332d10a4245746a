// Handles for three private members of BigInteger. JNI ignores access control, so they need no
// --add-opens. The JDK's own lookup makes them; it could open anything, so it never reaches Java code.
#include "jni/call.h"

#define LOOKUP "java/lang/invoke/MethodHandles$Lookup"

// Here a step that fails returns null and leaves its error pending.
static jobject unreflect(JNIEnv *env, jobject member, const char *method, const char *signature) {
  jclass type = member != NULL ? (*env)->FindClass(env, LOOKUP) : NULL;
  jfieldID lookup = type != NULL ? (*env)->GetStaticFieldID(env, type, "IMPL_LOOKUP", "L" LOOKUP ";") : NULL;
  jmethodID id = lookup != NULL ? (*env)->GetMethodID(env, type, method, signature) : NULL;
  if (id == NULL) return NULL;
  return (*env)->CallObjectMethod(env, (*env)->GetStaticObjectField(env, type, lookup), id, member);
}

static jobject field_handle(JNIEnv *env, const char *name, const char *signature) {
  jclass type = (*env)->FindClass(env, "java/math/BigInteger");
  jfieldID id = type != NULL ? (*env)->GetFieldID(env, type, name, signature) : NULL;
  jobject field = id != NULL ? (*env)->ToReflectedField(env, type, id, JNI_FALSE) : NULL;
  return unreflect(env, field, "unreflectVarHandle",
                   "(Ljava/lang/reflect/Field;)Ljava/lang/invoke/VarHandle;");
}

LM_NATIVE(jobject, JdkInternals, magnitudeField) { return field_handle(env, "mag", "[I"); }

LM_NATIVE(jobject, JdkInternals, signumField) { return field_handle(env, "signum", "I"); }

LM_NATIVE(jobject, JdkInternals, adoptingConstructor) {
  jclass type = (*env)->FindClass(env, "java/math/BigInteger");
  jmethodID id = type != NULL ? (*env)->GetMethodID(env, type, "<init>", "([II)V") : NULL;
  jobject constructor = id != NULL ? (*env)->ToReflectedMethod(env, type, id, JNI_FALSE) : NULL;
  return unreflect(env, constructor, "unreflectConstructor",
                   "(Ljava/lang/reflect/Constructor;)Ljava/lang/invoke/MethodHandle;");
}
