package cabinet.engine;

/**
 * A game that stands in for another, whose class is the one that declares the state and commands.
 */
public interface GameProxy {
  Class<?> wrappedClass();
}
