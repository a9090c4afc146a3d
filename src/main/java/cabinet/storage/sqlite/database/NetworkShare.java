package cabinet.storage.sqlite.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells folders that are on another computer. WAL needs memory that all its users share. */
final class NetworkShare {
  private static final Pattern TYPES =
      Pattern.compile(
          "nfs.*|cifs|smb.*|afpfs|afs|webdav|9p|drvfs|vboxsf|virtiofs|ceph|lustre|gpfs|fuse\\.(sshfs|glusterfs|gvfsd-fuse|rclone|davfs.*)");

  private NetworkShare() {}

  /** A drive that is mapped to a share has a UNC path as its real one. */
  static boolean holds(Path folder) throws IOException {
    return isRemote(folder.toRealPath().toString(), Files.getFileStore(folder).type());
  }

  static boolean isRemote(String path, String fileSystemType) {
    return path.startsWith("\\\\") || TYPES.matcher(fileSystemType).matches();
  }
}
