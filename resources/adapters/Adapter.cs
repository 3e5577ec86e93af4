// Connects a C# engine to Sweepscope. Fill in Adapter.Sweep, and then:
//
//     sweepscope-cli conform -- dotnet MyAdapter.dll
//
// To record sweeps for `sweepscope-cli replay`, call Capture.Write from the game, or give this program a file's name.
// It needs .NET 8 or later.
#nullable enable
using System;
using System.IO;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace Sweepscope;

public static class Adapter
{
    /// <summary>Keys that your engine cannot give, such as "stationaryFall". They are not compared.</summary>
    static readonly string[] LeftOut = [];

    /// <summary>Runs one transition in your engine. The dats are in the folder that SWEEPSCOPE_DATS names.</summary>
    static Answer Sweep(Query query)
    {
        // FILL THIS IN. Put query.Nearby into the world, run the transition, and take them out again.
        // Until then, this is an engine in which nothing collides.
        return new Answer(true, new Position(query.To.Cell, query.To.Origin));
    }

    public static void Main(string[] args)
    {
        using var answers = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
        using var queries = new StreamReader(Console.OpenStandardInput());
        using var capture = args.Length > 0 ? new Capture(args[0]) : null;
        Console.SetOut(Console.Error); // keeps the engine's own logging out of the answers
        while (queries.ReadLine() is { } line)
        {
            var query = JsonSerializer.Deserialize<Query>(line, Options)!;
            JsonObject reply;
            try
            {
                var answer = Sweep(query);
                capture?.Write(query, answer);
                reply = ToJson(answer);
            }
            catch (Exception error)
            {
                reply = new JsonObject { ["error"] = error.ToString() };
            }
            reply["name"] = query.Name;
            answers.WriteLine(reply.ToJsonString());
        }
    }

    internal static JsonObject ToJson(Answer answer)
    {
        var json = JsonSerializer.SerializeToNode(answer, Options)!.AsObject();
        Array.ForEach(LeftOut, key => json.Remove(key));
        return json;
    }

    internal static readonly JsonSerializerOptions Options = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals,
        Converters = { new HexConverter() },
    };

    sealed class HexConverter : JsonConverter<uint>
    {
        public override uint Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            Convert.ToUInt32(reader.GetString(), 16);

        public override void Write(Utf8JsonWriter writer, uint value, JsonSerializerOptions options) =>
            writer.WriteStringValue($"0x{value:X8}");
    }
}

/// <summary>Appends a line to a file for each sweep.</summary>
public sealed class Capture(string path) : IDisposable
{
    readonly StreamWriter file = new(path, append: true) { AutoFlush = true };

    public void Write(Query query, Answer answer)
    {
        var line = JsonSerializer.SerializeToNode(query, Adapter.Options)!;
        line["expect"] = Adapter.ToJson(answer);
        file.WriteLine(line.ToJsonString());
    }

    public void Dispose() => file.Dispose();
}

/// <summary>The origin is measured from the corner of the cell's landblock. The rotation is w, x, y, z.</summary>
public record Position(uint Cell, float[] Origin, float[]? Rotation = null);

/// <summary>The plane is its normal, and then d.</summary>
public record Contact(float[] Plane, uint Cell, bool Water);

/// <summary>Each sphere is x, y, z and radius, before scaling. Flags are ObjectInfo's; State is the PhysicsState.</summary>
public record Mover(float[][] Spheres, float Scale, float StepUp, float StepDown, uint Flags, uint State);

/// <summary>
/// A server's object, forced into its cell. Kind is "object", "creature" or "player", and Weenie has any further flags,
/// such as "PK". With a MotionTable it stands in that table's resting pose, where 0 means the Setup's own table.
/// </summary>
public record Spawn(uint Id, uint Setup, Position Position, float Scale, uint State, string Kind,
    string[]? Weenie = null, uint? MotionTable = null);

/// <summary>With no From, it is a placement at To.</summary>
public record Query(string Name, Mover Mover, Position? From, Position To, Contact? Contact = null,
    Contact? LastContact = null, float[]? Sliding = null, int StationaryFall = 0, bool? Slide = null,
    string? Scene = null, Spawn[]? Nearby = null);

/// <summary>Null says that the value is not valid. A mover that is in no cell has cell 0.</summary>
public record Answer(bool Ok, Position Position, Contact? Contact = null, float[]? Sliding = null,
    float[]? CollisionNormal = null, bool HitEnvironment = false, int StationaryFall = 0)
{
    public uint[] HitObjects { get; init; } = [];
}
