package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.CborWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A constant, as what its {@code toString} gives; or as its name, if two give the same. */
final class EnumShape extends Shape {
  final List<String> labels = new ArrayList<>();
  private final Map<String, Object> byLabel = new HashMap<>();
  private final byte[][] encoded;

  EnumShape(Class<?> type) {
    Object[] constants = type.getEnumConstants();
    for (Object constant : constants) {
      byLabel.putIfAbsent(constant.toString(), constant);
    }
    boolean distinct = byLabel.size() == constants.length;
    encoded = new byte[constants.length][];
    for (int i = 0; i < constants.length; i++) {
      labels.add(distinct ? constants[i].toString() : ((Enum<?>) constants[i]).name());
      byLabel.put(labels.get(i), constants[i]);
      encoded[i] = CborWriter.encoded(labels.get(i));
    }
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // It finds the label, and is not stored.
  public void writeValue(Object value, Encoder out) {
    out.writeEncoded(encoded[((Enum<?>) value).ordinal()]);
  }

  @Override
  public Object readValue(Decoder in) {
    return parse(in.readText());
  }

  Object parse(String label) {
    Object constant = byLabel.get(label);
    if (constant == null) {
      throw new CodecException("is none of " + labels);
    }
    return constant;
  }
}
