//! A seed gives the games that it gave in version 0.1.

use serde_json::json;

use crate::program::json;

#[test]
fn a_seed_gives_the_same_rolls_deals_and_random_picks() {
    for (table, wins) in [
        ("skunk --players random,hold:25", json!([398, 1602])),
        ("dicegame --players random,classic,random", json!([61, 1853, 79])),
        ("euclid --players easy,random", json!([1650, 350])),
        ("euclid --players average,challenging", json!([794, 1206])),
        ("awarchi --players level:2,random", json!([1942, 52])),
        ("awarchi --rules kalah --players level:1,level:3", json!([121, 1820])),
    ] {
        assert_eq!(json(&format!("simulate {table} --games 2000 --seed 5"))["wins"], wins, "{table}");
    }
}
