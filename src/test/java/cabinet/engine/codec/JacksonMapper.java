package cabinet.engine.codec;

import cabinet.api.Stored;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.sun.SunReflectionFactoryInstantiator;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.ValueInstantiators;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.jsontype.NamedType;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.dataformat.cbor.CBORMapper;

/** Jackson, set up as Cabinet 0.1.0 had it. */
final class JacksonMapper {
  static final CBORMapper MAPPER =
      CBORMapper.builder()
          .annotationIntrospector(new VariantNames())
          .changeDefaultVisibility(visible ->
              visible
                  .withVisibility(PropertyAccessor.ALL, Visibility.NONE)
                  .withFieldVisibility(Visibility.ANY))
          .enable(
              MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS,
              MapperFeature.PROPAGATE_TRANSIENT_MARKER)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .addModule(new PlainObjects())
          .addModule(JacksonCodec.module())
          .build();

  private JacksonMapper() {}

  /** Writes a variant of a sealed type as {@code {"its stored name": {fields}}}. */
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
  private static final class VariantNames extends NopAnnotationIntrospector {
    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
        MapperConfig<?> config, Annotated type) {
      boolean variant =
          type instanceof AnnotatedClass
              && (isSealed(type.getRawType())
                  || type.getRawType().isAnnotationPresent(Stored.class));
      return variant
          ? JsonTypeInfo.Value.from(VariantNames.class.getAnnotation(JsonTypeInfo.class))
          : null;
    }

    @Override
    public @Nullable List<NamedType> findSubtypes(MapperConfig<?> config, Annotated type) {
      return type instanceof AnnotatedClass && isSealed(type.getRawType())
          ? Stream.of(type.getRawType().getPermittedSubclasses()).map(NamedType::new).toList()
          : null;
    }

    @Override
    public @Nullable String findTypeName(MapperConfig<?> config, AnnotatedClass type) {
      Stored name = type.getRawType().getAnnotation(Stored.class);
      if (name == null && !isSealed(type.getRawType())) {
        throw new IllegalArgumentException(
            type.getName() + " needs a name in saves: annotate it with @Stored");
      }
      return name == null ? null : name.value();
    }

    /** A constructor makes a new game, and may roll dice, so restoring must never call one. */
    @Override
    public JsonCreator.@Nullable Mode findCreatorAnnotation(
        MapperConfig<?> config, Annotated creator) {
      return creator.getRawType().isRecord() ? null : JsonCreator.Mode.DISABLED;
    }

    private static boolean isSealed(Class<?> type) {
      return type.isSealed() && !type.isEnum();
    }
  }

  /** Restores an object field by field, and a set in the order in which it was written. */
  private static final class PlainObjects extends SimpleModule {
    @Override
    public void setupModule(SetupContext context) {
      addAbstractTypeMapping(Set.class, LinkedHashSet.class);
      super.setupModule(context);
      context.addValueInstantiators(
          new ValueInstantiators.Base() {
            @Override
            public @Nullable ValueInstantiator findValueInstantiator(
                DeserializationConfig config, BeanDescription.Supplier bean) {
              Class<?> type = bean.getBeanClass();
              boolean plain =
                  !type.getModule().isNamed()
                      && !type.isRecord()
                      && !type.isEnum()
                      && !Modifier.isAbstract(type.getModifiers());
              return plain ? new Blank(type) : null;
            }
          });
    }
  }

  private static final class Blank extends ValueInstantiator.Base {
    private final SunReflectionFactoryInstantiator<?> instantiator;

    Blank(Class<?> type) {
      super(type);
      instantiator = new SunReflectionFactoryInstantiator<>(type);
    }

    @Override
    public boolean canCreateUsingDefault() {
      return true;
    }

    @Override
    public Object createUsingDefault(DeserializationContext context) {
      return instantiator.newInstance();
    }
  }
}
