package cabinet.frontend.browser.build;

import cabinet.engine.codec.Platform;
import cabinet.frontend.browser.BrowserPlatform;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Puts {@link BrowserPlatform} in the place of the codec's {@link Platform}. */
public final class PlatformPolicy extends SimpleSubstitutionPolicy {
  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(named(Platform.class.getName()))
        .replacePackage(Platform.class.getPackageName(), BrowserPlatform.class.getPackageName())
        .simpleNamePrefix("Browser");
  }
}
