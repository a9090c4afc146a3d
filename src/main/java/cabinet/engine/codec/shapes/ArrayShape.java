package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import java.lang.reflect.Array;
import java.util.Arrays;

/** An array, as a list. Each kind has its own line, since reflection on each item is slow. */
@SuppressWarnings("IfChainToSwitch") // A switch on types is linked at run time, and this is hot.
final class ArrayShape extends Shape {
  private final DeclaredType itemType;
  Shape item = PlainShape.IN_FIELD;

  ArrayShape(DeclaredType type) {
    itemType = type.argument(0);
  }

  @Override
  public void link(Shapes shapes) {
    item = shapes.of(itemType);
  }

  @Override
  public void writeValue(Object array, Encoder out) {
    if (array instanceof Object[] objects) {
      CollectionShape.writeItems(Arrays.asList(objects), item, out);
      return;
    }
    out.beginArray(Array.getLength(array));
    if (array instanceof int[] ints) {
      for (int each : ints) {
        out.writeInt(each);
      }
    } else if (array instanceof boolean[] flags) {
      for (boolean each : flags) {
        out.writeBoolean(each);
      }
    } else if (array instanceof long[] longs) {
      for (long each : longs) {
        out.writeLong(each);
      }
    } else if (array instanceof double[] doubles) {
      for (double each : doubles) {
        out.writeDouble(each);
      }
    } else if (array instanceof float[] floats) {
      for (float each : floats) {
        out.writeFloat(each);
      }
    } else {
      for (short each : (short[]) array) {
        out.writeInt(each);
      }
    }
    out.endArray();
  }

  @Override
  @SuppressWarnings("NullAway") // A game's array may hold null.
  public Object readValue(Decoder in) {
    int length = in.beginArray();
    Object array = Array.newInstance(itemType.raw(), length);
    int i = 0;
    try {
      for (; i < length; i++) {
        if (array instanceof int[] ints) {
          ints[i] = in.readInt();
        } else if (array instanceof Object[] objects) {
          objects[i] = item.read(in);
        } else if (array instanceof boolean[] flags) {
          flags[i] = in.readBoolean();
        } else if (array instanceof long[] longs) {
          longs[i] = in.readLong();
        } else if (array instanceof double[] doubles) {
          doubles[i] = in.readDouble();
        } else if (array instanceof float[] floats) {
          floats[i] = (float) in.readDouble();
        } else {
          ((short[]) array)[i] = (short) in.readLong(Short.MIN_VALUE, Short.MAX_VALUE);
        }
      }
    } catch (RuntimeException e) {
      throw CodecException.inItem(i, e);
    }
    in.endArray();
    return array;
  }
}
