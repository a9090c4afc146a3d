package cabinet.kernel;

/**
 * A game that stands in for another, whose class is the one that declares the state and commands.
 */
public interface Wrapper {
  Class<?> wrappedClass();
}
