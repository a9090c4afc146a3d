package cabinet.host;

import cabinet.api.Size;
import java.time.Duration;

/**
 * What a host allows. Each limit has an option of {@code cabinet serve}, and a refusal of its own.
 */
public record Limits(
    int connections,
    int connectionsPerAddress,
    Duration login,
    Duration idle,
    Duration stall,
    int messageBytes,
    int inputsPerSecond,
    Size screen,
    int newPlayersPerHour,
    long storageBytes) {}
