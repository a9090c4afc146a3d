/**
 * Plain objects to CBOR and back, by one walk over their fields, on the JVM and in a browser. Start
 * at {@link cabinet.engine.codec.ValueCodec}; docs/formats.md describes the bytes.
 */
@NullMarked
package cabinet.engine.codec;

import org.jspecify.annotations.NullMarked;
