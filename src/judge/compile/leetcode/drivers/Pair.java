package javafx.util;

/** LeetCode supplies this class, which the JDK no longer has. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) { super(key, value); }
}
