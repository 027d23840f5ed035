package banrye;

import java.io.Closeable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Puts the usual kinds of static state back before each call, since state can hide a fault and a new
 * class loader is a thousand times slower. It also tells whether some state may have stayed.
 */
final class Statics {
    private static final List<Class<?>> UNCHANGING = Arrays.asList(
            String.class, Character.class, Boolean.class, Integer.class, Long.class, Double.class, Pattern.class);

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
        return !showsChanges(kept) || hashOfKept() != keptHash;
    }

    /** Whether its hash covers all that a call can change. A stream holds no answers. */
    private static boolean showsChanges(Object value) {
        if (value instanceof Map) {
            Map<?, ?> map = (Map<?, ?>) value;
            return showsChanges(map.keySet()) && showsChanges(map.values().toArray());
        }
        if (value instanceof List || value instanceof Set) return showsChanges(((Collection<?>) value).toArray());
        if (value instanceof Object[]) {
            for (Object element : (Object[]) value) {
                if (!showsChanges(element)) return false;
            }
            return true;
        }
        return value == null || value.getClass().isArray() || value instanceof Enum || value instanceof Closeable
                || UNCHANGING.contains(value.getClass());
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
