package banrye;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Puts the usual kinds of static state back before each call, since state can hide a fault and a new
 * class loader is a thousand times slower. It also tells whether some state may have stayed.
 */
final class Statics {
    /** How many array elements are worth copying for each call. */
    private int budget = 4096;
    private final List<Field> fields = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();
    private final List<Object> arrays = new ArrayList<>();
    private final List<Object> copies = new ArrayList<>();
    private final List<Object> empties = new ArrayList<>();
    private final List<Class<?>> owners = new ArrayList<>();
    /** What is too large or too intricate to put back, and its contents' hash at the start. */
    private final List<Object> kept = new ArrayList<>();
    private int keptHash;

    void remember(Class<?> owner) throws IllegalAccessException {
        for (Class<?> type = owner; type != null && !type.isEnum(); type = type.getEnclosingClass()) {
            owners.add(type);
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                Object value = field.get(null);
                rememberInside(value);
                if (Modifier.isFinal(field.getModifiers())) continue;
                fields.add(field);
                values.add(value);
            }
        }
        keptHash = hashOfKept();
    }

    private void rememberInside(Object value) {
        if (value == null) return;
        if (!value.getClass().isArray() || Array.getLength(value) > budget) {
            (isEmpty(value) ? empties : kept).add(value);
            return;
        }
        int length = Array.getLength(value);
        budget -= length;
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        arrays.add(value);
        copies.add(copy);
        if (value instanceof Object[]) {
            for (Object element : (Object[]) value) rememberInside(element);
        }
    }

    private static boolean isEmpty(Object value) {
        return value instanceof Collection && ((Collection<?>) value).isEmpty()
                || value instanceof Map && ((Map<?, ?>) value).isEmpty()
                || value instanceof StringBuilder && ((StringBuilder) value).length() == 0;
    }

    private int hashOfKept() {
        try {
            return Arrays.deepHashCode(kept.toArray());
        } catch (RuntimeException | StackOverflowError error) {
            // It holds itself. A hash that never repeats counts as a change.
            return keptHash + 1;
        }
    }

    boolean hasChanged() {
        for (Object value : kept) {
            if (value instanceof Map || value instanceof Collection) continue;
            Class<?> type = value.getClass();
            while (type.isArray()) type = type.getComponentType();
            // The hash of the user's own object need not cover its fields.
            if (type.getClassLoader() != null && !type.isEnum() || value instanceof StringBuilder) return true;
        }
        return hashOfKept() != keptHash;
    }

    /** Whether the class has a static variable that is not looked after. */
    boolean misses(Class<?> type) {
        if (owners.contains(type)) return false;
        for (Field field : type.getDeclaredFields()) {
            boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
            boolean isConstant = Modifier.isFinal(field.getModifiers()) && isPlain || field.isEnumConstant();
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && !isConstant) return true;
        }
        return false;
    }

    void restore() throws IllegalAccessException {
        for (int index = 0; index < fields.size(); index++) fields.get(index).set(null, values.get(index));
        for (int index = 0; index < arrays.size(); index++) {
            Object copy = copies.get(index);
            System.arraycopy(copy, 0, arrays.get(index), 0, Array.getLength(copy));
        }
        for (int index = 0; index < empties.size(); index++) {
            Object value = empties.get(index);
            if (isEmpty(value)) continue;
            if (value instanceof Collection) ((Collection<?>) value).clear();
            else if (value instanceof Map) ((Map<?, ?>) value).clear();
            else ((StringBuilder) value).setLength(0);
        }
    }
}
