/**
 * Just enough of the class file format (chapter 4 of the JVM specification) to write a small class,
 * and to put code in front of a method. All else is copied unread, so it works whatever the file's
 * version, and it adds far less to a JVM's start than loading a general library would.
 */
@NullMarked
package org.limber.agent.classfile;

import org.jspecify.annotations.NullMarked;
