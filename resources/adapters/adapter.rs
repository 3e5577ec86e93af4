//! Connects a Rust engine to Sweepscope. Fill in `sweep`, and then:
//!
//! ```text
//! rustc --edition 2021 adapter.rs -o my-adapter
//! sweepscope-cli conform -- ./my-adapter
//! ```
//!
//! To record sweeps for `sweepscope-cli replay`, call `write_capture` from the game, or give this
//! program a file's name. Log to stderr, since stdout carries the answers. It needs no crates.
use std::io::{self, Write};

/// Keys that your engine cannot give, such as "stationaryFall". They are not compared.
const LEFT_OUT: &[&str] = &[];

/// Runs one transition in your engine. The dats are in the folder that `SWEEPSCOPE_DATS` names.
fn sweep(query: &Query) -> Answer {
    // FILL THIS IN. Put query.nearby into the world, run the transition, and take them out again.
    // Until then, this is an engine in which nothing collides.
    Answer {
        ok: true,
        position: query.to.clone(),
        ..Answer::default()
    }
}

/// Declares a struct, and the key that each of its fields has in JSON.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident { $($field:ident $key:literal: $kind:ty),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default)]
        pub struct $name { $(pub $field: $kind),* }

        impl Json for $name {
            fn read(text: &str) -> Self {
                let parts = split(text);
                let member = |key| parts.chunks(2).find(|pair| String::read(pair[0]) == key);
                Self { $($field: member($key).map(|pair| Json::read(pair[1])).unwrap_or_default()),* }
            }
            fn write(&self) -> String {
                let members = [$(($key, self.$field.write())),*].into_iter()
                    .filter(|(key, _)| stringify!($name) != "Answer" || !LEFT_OUT.contains(key))
                    .map(|(key, value)| format!("\"{key}\":{value}"));
                format!("{{{}}}", members.collect::<Vec<_>>().join(","))
            }
        }
    };
}

record! {
    /// The origin is measured from the corner of the cell's landblock. The rotation is w, x, y, z.
    Position { cell "cell": u32, origin "origin": [f32; 3], rotation "rotation": Option<[f32; 4]> }
}
record! {
    /// The plane is its normal, and then d.
    Contact { plane "plane": [f32; 4], cell "cell": u32, water "water": bool }
}
record! {
    /// Each sphere is x, y, z and radius, before scaling. The flags are ObjectInfo's, and the state
    /// is the PhysicsState.
    Mover {
        spheres "spheres": Vec<[f32; 4]>, scale "scale": f32, step_up "stepUp": f32,
        step_down "stepDown": f32, flags "flags": u32, state "state": u32,
    }
}
record! {
    /// A server's object, forced into its cell. Its kind is "object", "creature" or "player", and
    /// `weenie` has any further flags, such as "PK". With a motion table it stands in that table's
    /// resting pose, where 0 means the Setup's own table.
    Spawn {
        id "id": u32, setup "setup": u32, position "position": Position, scale "scale": f32,
        state "state": u32, kind "kind": String, weenie "weenie": Vec<String>,
        motion_table "motionTable": Option<u32>,
    }
}
record! {
    /// With no `from`, it is a placement at `to`.
    Query {
        name "name": String, scene "scene": Option<String>, mover "mover": Mover,
        from "from": Option<Position>, to "to": Position, contact "contact": Option<Contact>,
        last_contact "lastContact": Option<Contact>, sliding "sliding": Option<[f32; 3]>,
        stationary_fall "stationaryFall": u32, slide "slide": Option<bool>,
        nearby "nearby": Vec<Spawn>,
    }
}
record! {
    /// `None` says that the value is not valid. A mover that is in no cell has cell 0.
    Answer {
        ok "ok": bool, position "position": Position, contact "contact": Option<Contact>,
        sliding "sliding": Option<[f32; 3]>, collision_normal "collisionNormal": Option<[f32; 3]>,
        hit_environment "hitEnvironment": bool, hit_objects "hitObjects": Vec<u32>,
        stationary_fall "stationaryFall": u32,
    }
}

/// Appends a line for one sweep.
pub fn write_capture(file: &mut impl Write, query: &Query, answer: &Answer) -> io::Result<()> {
    let (query, answer) = (query.write(), answer.write());
    writeln!(file, "{{\"expect\":{answer},{}", &query[1..])
}

fn main() -> io::Result<()> {
    let open = |path| {
        std::fs::File::options()
            .create(true)
            .append(true)
            .open(path)
    };
    let mut capture = std::env::args_os().nth(1).map(open).transpose()?;
    for line in io::stdin().lines() {
        let query = Query::read(line?.trim());
        let name = query.name.write();
        match std::panic::catch_unwind(|| sweep(&query)) {
            Ok(answer) => {
                if let Some(file) = &mut capture {
                    write_capture(file, &query, &answer)?;
                }
                println!("{{\"name\":{name},{}", &answer.write()[1..]);
            }
            Err(panic) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let text = text.or(panic.downcast_ref::<&str>().copied());
                let text = text.unwrap_or("panic").replace(char::is_control, " ");
                let text = text.replace('\\', "/").replace('"', "'");
                println!("{{\"name\":{name},\"error\":\"{text}\"}}");
            }
        }
    }
    Ok(())
}

/// Just enough JSON for the lines that Sweepscope writes. A string keeps its escapes.
trait Json: Default {
    fn read(text: &str) -> Self;
    fn write(&self) -> String;
}

/// The items of an array, or the keys and values of an object in turn.
fn split(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 1, 0);
    let (mut quoted, mut escaped) = (false, false);
    for (i, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 1 => depth -= 1,
            b',' | b':' | b']' | b'}' if depth == 1 && i > start => {
                parts.push(text[start..i].trim());
                start = i + 1;
            }
            _ => {}
        }
    }
    parts
}

macro_rules! scalar {
    ($kind:ty, $form:literal, $read:expr) => {
        impl Json for $kind {
            fn read(text: &str) -> Self {
                $read(text).expect("a value of the wrong kind")
            }
            fn write(&self) -> String {
                format!($form, self)
            }
        }
    };
}
scalar!(f32, "{}", str::parse);
scalar!(bool, "{}", str::parse);
scalar!(u32, "{}", |text: &str| match text.strip_prefix("\"0x") {
    Some(digits) => u32::from_str_radix(digits.trim_end_matches('"'), 16),
    None => text.parse(),
});
scalar!(String, "\"{}\"", |text: &str| text
    .get(1..text.len() - 1)
    .map(String::from));

impl<T: Json> Json for Option<T> {
    fn read(text: &str) -> Self {
        (text != "null").then(|| T::read(text))
    }
    fn write(&self) -> String {
        self.as_ref().map_or("null".into(), T::write)
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(text: &str) -> Self {
        split(text).into_iter().map(T::read).collect()
    }
    fn write(&self) -> String {
        let items: Vec<_> = self.iter().map(T::write).collect();
        format!("[{}]", items.join(","))
    }
}

impl<const N: usize> Json for [f32; N]
where
    Self: Default,
{
    fn read(text: &str) -> Self {
        Vec::read(text)
            .try_into()
            .expect("a wrong count of numbers")
    }
    fn write(&self) -> String {
        self.to_vec().write()
    }
}
