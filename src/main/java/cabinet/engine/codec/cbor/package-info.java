/** CBOR, byte by byte. */
@NullMarked
package cabinet.engine.codec.cbor;

import org.jspecify.annotations.NullMarked;
