// Generated from the Rust types by `UPDATE=1 cargo test -p tinfield-protocol typescript`.

/**
 * A member, as the club knows him.
 */
export type Account = { id: MemberId,
/**
 * What he signs in by.
 */
username: string,
/**
 * What the others call him.
 */
name: string, role: ClubRole,
/**
 * `en` or `ru`.
 */
language: string, joined: Millis, };

export type Action = { "do": "deploy", to: Point, facing: Angle, } | { "do": "withhold" } | { "do": "flank-march", to: Point, cycle: number, } | { "do": "lead", target: UnitId, } | { "do": "move", to: Point, gait: Gait,
/**
 * To keep its place in a body, it marches no farther than this in a cycle.
 */
pace?: Length | null, } | { "do": "withdraw", to: Point, } | { "do": "retreat", to: Point, gait: Gait, } | { "do": "turn", facing: Angle, } | { "do": "wheel", facing: Angle, } | { "do": "face-about" } | { "do": "form", formation: Formation, } | { "do": "occupy", shares: [number, number, number, number], } | { "do": "charge", target: UnitId, manner: Manner, } | { "do": "attack", target: UnitId, gait: Gait, } | { "do": "dismount" } | { "do": "change-weapon" } | { "do": "take-off-armour" } | { "do": "put-on-armour" } | { "do": "fire", target: UnitId, ammunition?: Ammunition | null, } | { "do": "attach", target: UnitId, } | { "do": "send", target: UnitId, order: Directive, } | { "do": "initiative", order: Directive, } | { "do": "split", target: UnitId, } | { "do": "imitate", target: UnitId, } | { "do": "leave" };

/**
 * The reply to `POST api/tickets`.
 */
export type Admission = { ticket: Ticket, };

export type Advice = { "ask": "options", units: Array<Unit>, options: Array<Options>, } | { "ask": "preview", preview: Preview, warnings: Array<Warning>, } | { "ask": "odds", prospect: Prospect, } | { "ask": "rehearse", rehearsal: Rehearsal, } | { "ask": "dead-ground", ground: DeadGround, } | { "ask": "powers", powers: Powers, };

export type Agreement = "agree" | "contradict" | "other-key" | "other-battle" | "forged" | "replaced" | "incomplete";

/**
 * What the player must point at to complete an action.
 */
export type Aim = { "at": "nothing" } | { "at": "point" } | { "at": "facing" } | { "at": "pose" } | { "at": "edge" } | { "at": "shares" } | { "at": "unit", targets: Array<UnitId>, };

export type Alert = { stir: Stir,
/**
 * One of the side's own, or the enemy that it has sighted.
 */
unit: UnitId, other?: UnitId | null, };

/**
 * What is left out stays as it is.
 */
export type Alteration = { figures?: number | null, formation?: Formation | null,
/**
 * It brings the courage of that class, unless `courage` is given too.
 */
class?: Class | null, courage?: number | null, is?: Array<Status>, not?: Array<Status>, };

export type Amendments = { weather?: Weather | null,
/**
 * The units that he has added or listed anew, in the order of their ids.
 */
muster: Array<Listing>, };

export type Ammunition = "canister" | "shot" | "shell";

/**
 * Degrees clockwise, held in tenths. A facing is measured from north.
 */
export type Angle = number;

/**
 * What a check makes of a draft.
 */
export type Appraisal = {
/**
 * None, if it can be played.
 */
remarks: Array<Remark>,
/**
 * There is none while a key cannot be read, or a limit is passed.
 */
sketch: Sketch | null, };

export type Arms = "knife" | "sword" | "spear" | "lance" | "pike-3" | "pike-5" | "pike-7" | "mace" | "axe" | "hammer" | "halberd" | "bow" | "crossbow" | "handgun";

export type Army = { name: Text, briefing: Text,
/**
 * The edge that it flees to.
 */
edge: Edge,
/**
 * Where it deploys.
 */
zone: Polygon,
/**
 * Where its troops may march off the table and be saved.
 */
exit?: Polygon | null,
/**
 * Its leader starts with this as his deployment order, which the player may replace.
 */
flank_march?: FlankMarch | null, };

/**
 * The reply to `POST api/rosters`.
 */
export type ArmyList = {
/**
 * One for each row that is a unit. It is of no use while there are `faults`.
 */
units: Array<ListedUnit>,
/**
 * A general for each brigade that the list names and gives none.
 */
brigadiers: Array<ListedUnit>, book: BookName | null,
/**
 * Both of those in words: a row of headings, and a row for each.
 */
table: Array<Array<string>>,
/**
 * To choose from, if several of a workbook's have a list.
 */
sheets: Array<string>,
/**
 * What is wrong or ambiguous.
 */
faults: Array<ListRemark>,
/**
 * All that was left out, supplied or read as something else.
 */
notes: Array<ListRemark>, };

/**
 * How the fire of guns is worked out: by `fire.zones`, or by the tables of `guns.effect`.
 */
export type Artillery = "zones" | "tables";

/**
 * `POST api/campaign-drafts`
 */
export type AskCampaignDraft = { source: DraftSource, change?: DraftChange, };

/**
 * `POST api/drafts/dead-ground`
 */
export type AskDeadGround = { draft: Draft, from: Point, };

/**
 * `POST api/drafts/places`. The reply has a point for each.
 */
export type AskPlaces = { draft: Draft,
/**
 * Positions in the draft's `units`.
 */
units: Array<UnitId>, };

/**
 * `POST api/club/battles/ID/seat`
 */
export type AskSeat = {
/**
 * The first of his seats in the battle, unless one is named.
 */
seat?: SeatId | null, };

/**
 * `POST api/drafts/trial`. The reply is a stream of events, each a `Balance`.
 */
export type AskTrial = { draft: Draft,
/**
 * It plays both sides.
 */
bot: Bot, battles: number,
/**
 * The same seed gives the battles that `tinfield simulate` fights with it.
 */
seed: number, };

/**
 * `POST api/reviews/ID/advice`: a question about the battle as a step began. The reply is an `Advice`.
 */
export type AskWhatIf = { viewer: Viewer, opening: number, query: Query, };

/**
 * `POST api/reviews/ID/why`. The reply is a `Why`.
 */
export type AskWhy = { viewer: Viewer,
/**
 * The number of the step.
 */
opening: number, subject: Subject, };

export type Aspect = "front" | "flank" | "rear";

/**
 * What the battles of a trial have shown so far.
 */
export type Balance = { battles: number,
/**
 * Of the battle in hand.
 */
cycle: number, wins: Sides<Proportion>, draws: Proportion,
/**
 * The side that wins more of the decided battles than chance explains, at 95%.
 */
favoured: Side | null, mean_cycles: number, mean_losses: Sides<number>,
/**
 * Only in the last event.
 */
end: TrialEnd | null, };

/**
 * The worst fire that a unit has yet been under.
 */
export type Baptism = "none" | "fire" | "artillery";

/**
 * A reason, with the rule that gives it.
 */
export type Bar = { rule: Rule, reason: Reason, };

/**
 * A battle is open at that place, or on the road to it.
 */
export type BarredMarch = { to: PlaceId, battle: BattleNumber, };

/**
 * Names a battle, and gives no access to it. 16 bytes, in hexadecimal.
 */
export type BattleId = string;

/**
 * Counts the campaign's battles from 0.
 */
export type BattleNumber = number;

export type BattleProgress = {
/**
 * 0 is deployment.
 */
cycle: number, cycles: number | null,
/**
 * The cycle's.
 */
deadline: Millis | null,
/**
 * When it began, or last had a result.
 */
moved: Millis,
/**
 * The members whom it waits for, if the reader may know who fights it.
 */
awaited: Array<Person>, disputes: number, };

export type BattleReport = {
/**
 * Nobody wins a draw.
 */
winner: Side | null,
/**
 * A unit that is not listed lost nothing.
 */
units: Array<UnitReturn>, };

/**
 * All that a battle is fought from, on the server or on a real table.
 */
export type BattleSheet = { battle: BattleView,
/**
 * Its muster is blue's fielded units and then red's. A report has a line for each.
 */
scenario: Scenario, };

export type BattleSite = { "place": PlaceId } | { "road": RoadId } | { "fixture": number };

export type BattleSize = "small" | "medium" | "large";

export type BattleView = { number: BattleNumber, turn: number, site: BattleSite, sides: Sides<Array<FactionId>>, defended: boolean, open: boolean,
/**
 * Once it is decided. A draw has a source and no winner.
 */
source: ResultSource | null, winner: Side | null,
/**
 * These two are for those who fight it.
 */
armies: Sides<Array<Fielded>> | null, report: BattleReport | null,
/**
 * Each side knows only its own.
 */
retreats: Sides<Retreat | null>, };

/**
 * A battlefield, on the campaign's table.
 */
export type Battlefield = { terrain: Array<Feature>, objectives: Array<Objective>, };

/**
 * How a record bears on one receipt.
 */
export type Bearing = "borne-out" | "not-played" | "replaced" | "other-orders" | "other-link" | "other-view" | "after-the-end" | "unreached" | "forged";

/**
 * What felled a man.
 */
export type Blow = "missile" | "first-strike" | "collision" | "duel";

export type BookName = "napoleonic" | "medieval";

export type Bot = "cadet" | "officer" | "marshal" | "random" | "stand" | "rush";

/**
 * What came of one throw of a duel.
 */
export type Bout = "won" | "tied" | "held";

/**
 * A kind of terrain.
 */
export type Brush = { effects: TerrainKind,
/**
 * It is usually drawn as a line.
 */
line: boolean,
/**
 * It has a `level`, which is 1 unless given, and is always an area.
 */
height: boolean, };

/**
 * A campaign before it begins. All of it is public.
 */
export type Campaign = { name: string, title: Text, description: Text, turns: number, terms: CampaignTerms, format: CampaignFormat, factions: Array<Faction>,
/**
 * A league has none of these three.
 */
places: Array<CampaignPlace>, roads: Array<Road>, units: Array<CampaignListing>, };

/**
 * How one of a campaign's battles stands on the server.
 */
export type CampaignBattle = { number: BattleNumber,
/**
 * Null for the moment before it is begun, and for one who may neither open nor replay it.
 */
battle: BattleId | null, venue: Venue,
/**
 * When an open battle should be over. Nothing happens then, but that the desk calls it late.
 */
due: Millis | null,
/**
 * Of an open battle, for those who fight it and those who have the desk.
 */
progress: BattleProgress | null,
/**
 * The reader's in an open battle, which may be the umpire's.
 */
seat: SeatId | null,
/**
 * Whether he may replay it, and have its sheet.
 */
replay: boolean, sheet: boolean, may_rule: boolean,
/**
 * For one who has the desk and may not: who may. Null if nobody may.
 */
ruler: string | null, };

/**
 * A campaign at a glance: one of `GET api/campaigns`.
 */
export type CampaignCard = { id: BattleId, title: Text, league: boolean, stage: CampaignStage,
/**
 * How many turns have been played. Orders are written for the next.
 */
turn: number, last_turn: number,
/**
 * When the next turn is played, with the orders as they stand.
 */
deadline: Millis | null, coordinator: Person, deputy: Person | null, seats: number, free_seats: number,
/**
 * The reader's.
 */
seat: CampaignSeat | null,
/**
 * Whether the turn waits for his orders.
 */
awaited: boolean,
/**
 * Whether he is its coordinator or the deputy.
 */
has_desk: boolean, };

/**
 * A seat, and who has it.
 */
export type CampaignCommand = { seat: CampaignSeat, player: CampaignPlayer,
/**
 * For how many turns running it has given no orders.
 */
missed: number, };

/**
 * The reply to `GET api/campaigns/ID/desk`.
 */
export type CampaignDesk = { card: CampaignCard, now: Millis,
/**
 * The view's.
 */
version: number,
/**
 * The factions' names.
 */
factions: Array<Text>, seats: Array<CampaignSeated>,
/**
 * Members who have been shown secrets of this campaign, and have no seat in it now.
 */
informed: Array<MemberId>,
/**
 * How many battles are open, and how many disputes in them.
 */
running: number, disputes: number,
/**
 * The open battles, up to a limit: those with a chore, and then the oldest.
 */
battles: Array<DeskBattle>,
/**
 * What waits for him. A battle that one names is in `battles`.
 */
chores: Array<Chore>, };

/**
 * A sound file, and what it says.
 */
export type CampaignDraft = { text: string, campaign: Campaign,
/**
 * Its house rules, as the file gives them.
 */
rules: Record<string, unknown>, enlisted: Enlisted | null, };

export type CampaignEnding = "last-turn" | "no-enemy-left" | "ruling";

export type CampaignFormat = { "map": { blank: Scenario, } } | { "league": { scenarios: Array<Scenario>, } };

/**
 * A unit, a general or a dummy force as the campaign begins.
 */
export type CampaignListing = { seat: CampaignSeat,
/**
 * A dummy that is nowhere is in hand.
 */
at: PlaceId | null,
/**
 * The first turn for which it takes orders, if it comes later.
 */
arrives: number | null, general: TroopId | null,
/**
 * At full strength. Each battle gives it a side, a start and a general.
 */
muster: Muster, };

/**
 * The reply to `GET api/campaigns/ID`, and to every change of a campaign.
 */
export type CampaignPage = { card: CampaignCard, now: Millis,
/**
 * It never changes, so it is null in the reply to a change and to `?brief=true`.
 */
setting: CampaignSetting | null, pace: Pace,
/**
 * The `armies` and `report` of a battle that is no longer open are left to its sheet.
 */
view: CampaignView,
/**
 * Empty until the end.
 */
winners: Array<FactionId>, seats: Array<CampaignSeated>,
/**
 * What binds the server to the dice of the next turn.
 */
pledge: Pledge,
/**
 * One for each of the view's `troops`.
 */
grades: Array<Grade>,
/**
 * Null unless he has a seat and the next turn takes orders.
 */
orders: TurnOrders | null,
/**
 * One for each of his own units, while `orders` is not null.
 */
marches: Array<Marches>,
/**
 * What the other seats of his faction and its allies have written so far. One who sees
 * everything is shown no orders.
 */
allies: Array<CampaignPlay>,
/**
 * One for each of the view's `battles`.
 */
battles: Array<CampaignBattle>, may: CampaignRights, };

export type CampaignPlace = { key: string, name: Text,
/**
 * Where a map draws it. No rule reads it.
 */
at: Point,
/**
 * These two are what it gives its holder in each turn.
 */
points: number, replacements: number, held: FactionId | null, field: Battlefield, };

/**
 * A unit with no order stays, and accepts battle.
 */
export type CampaignPlay = { seat: CampaignSeat, orders: Array<MarchOrder>, };

export type CampaignPlayer = "vacant" | "bot" | { "member": string };

/**
 * Why a campaign turns something down. Its words are `campaign-refusal-CODE`.
 */
export type CampaignRefusal = { "code": "no-desk" } | { "code": "not-coordinator" } | { "code": "own-side" } | { "code": "secret" } | { "code": "no-seat" } | { "code": "too-many-campaigns", most: number, } | { "code": "not-begun" } | { "code": "seats-free" } | { "code": "seat-taken" } | { "code": "seated-elsewhere" } | { "code": "informed" } | { "code": "own-deputy" } | { "code": "no-orders" } | { "code": "wrong-turn", turn: number, } | { "code": "no-preview" } | { "code": "not-previewed" } | CampaignRuleRefusal;

/**
 * What the reader may do.
 */
export type CampaignRights = {
/**
 * Take a free seat, and give his up, in the lobby.
 */
sit: boolean,
/**
 * Make rulings, but for those that concern his own side.
 */
rule: boolean,
/**
 * One who plays may not.
 */
correct_units: boolean,
/**
 * Name the coordinator and the deputy. The club's owner may, too.
 */
appoint: boolean, delete: boolean,
/**
 * Download the log.
 */
log: boolean, };

/**
 * Why an act or an order is not allowed. A seat's orders are refused only for what it can see.
 */
export type CampaignRuleRefusal = { "code": "over" } | { "code": "no-more-turns" } | { "code": "log-full", most: number, } | { "code": "needs-reason" } | { "code": "bad-text", most: number, } | { "code": "battle-open", battle: BattleNumber, } | { "code": "begun" } | { "code": "no-such-seat" } | { "code": "played-twice", seat: CampaignSeat, } | { "code": "not-yours", unit: TroopId, } | { "code": "ordered-twice", unit: TroopId, } | { "code": "engaged", unit: TroopId, } | { "code": "no-road", unit: TroopId, to: PlaceId, } | { "code": "no-such-battle" } | { "code": "not-open" } | { "code": "not-decided" } | { "code": "stale-preview" } | { "code": "record-used", battle: BattleNumber, } | { "code": "bad-return", unit: UnitId, } | { "code": "too-many-lost", unit: UnitId, lost: number, had: number, } | { "code": "no-such-man" } | { "code": "unknown" } | { "code": "not-worth-holding" } | { "code": "out-of-range", least: number, most: number, };

/**
 * Also the request of `POST api/campaigns/ID/previews`, for a result or a correction.
 */
export type CampaignRuling = { "do": "fill-with-bots" } | { "do": "begin" } | { "do": "substitute", seat: CampaignSeat, player: Occupant, informed: boolean, } | { "do": "coordinator", member: MemberId, } | { "do": "deputy", member: MemberId | null, } | { "do": "pace", pace: Pace, } | { "do": "deadline", due: Millis | null, } | { "do": "resolve", turn: number, } | { "do": "extend", battle: BattleNumber, due: Millis | null, } | { "do": "venue", battle: BattleNumber, venue: Venue, } | { "do": "settle", battle: BattleNumber, result: RuledResult, } | { "do": "overturn", battle: BattleNumber, result: RuledResult, } | { "do": "correct", correction: Correction, } | { "do": "end" };

/**
 * One player's part in a faction.
 */
export type CampaignSeat = { faction: FactionId,
/**
 * From 1.
 */
player: number, };

export type CampaignSeated = { seat: CampaignSeat,
/**
 * Null for a bot's seat and an empty one.
 */
member: Person | null, bot: boolean, committed: boolean,
/**
 * Whether the turn waits for it. It waits for an empty seat too.
 */
awaited: boolean,
/**
 * For how many turns running it has given no orders.
 */
missed: number, };

export type CampaignSetting = { campaign: Campaign,
/**
 * For a map's one table, or for each of a league's scenarios.
 */
house_rules: Array<Array<Difference>>,
/**
 * A league's matches, round by round.
 */
fixtures: Array<Array<Sides<FactionId>>>, };

/**
 * The reply to `GET api/campaigns/ID/battles/NUMBER/sheet`.
 */
export type CampaignSheet = {
/**
 * Its battle has the `report`, once it is decided.
 */
sheet: BattleSheet,
/**
 * For each unit of the scenario's muster, the name of the member who commands it.
 */
commanders: Array<string | null>, };

/**
 * An enemy force of any size, or a dummy.
 */
export type CampaignSighting = { place: PlaceId, faction: FactionId, };

export type CampaignSource = { "shipped": string } | { "text": string } | { "league": { title: string, entrants: Array<string>, scenarios: Array<string>, legs: number, } };

export type CampaignStage = "lobby" | "running" | "over";

export type CampaignTerms = {
/**
 * Points for a battle won.
 */
victory: number, draw: number,
/**
 * The D6 on which a wounded figure returns.
 */
recovery: number,
/**
 * The D6 on which a force that declines battle gets away.
 */
escape: number,
/**
 * The experience that raises a unit by one class.
 */
promotion: number, };

export type CampaignView = { viewer: CampaignViewer,
/**
 * What an overturn names as having been previewed.
 */
version: number, turn: number, last_turn: number, ending: CampaignEnding | null, commands: Array<CampaignCommand>, holders: Array<FactionId | null>, standings: Array<FactionStanding>,
/**
 * Its own and its allies'.
 */
troops: Array<TroopView>,
/**
 * The places at which it would see an enemy.
 */
watched: Array<PlaceId>, sightings: Array<CampaignSighting>, battles: Array<BattleView>, };

export type CampaignViewer = { "faction": FactionId } | "coordinator" | "member";

export type Casualty = { man: number, fate: Fate, };

export type Cause = { "code": "malformed", detail: string, } | { "code": "too-large", most_bytes: number, } | { "code": "too-many", most: number, } | { "code": "rate-limited", retry_after_ms: number, } | { "code": "not-found" } | { "code": "foreign-origin" } | { "code": "hello-first" } | { "code": "unknown-scenario" } | { "code": "unknown-seat" } | { "code": "unknown-invitation" } | { "code": "seat-taken" } | { "code": "secret-in-use" } | { "code": "battle-over" } | { "code": "wrong-opening", opening: number, } | { "code": "stale-revision", revision: number, } | { "code": "already-committed" } | { "code": "not-committed" } | { "code": "illegal-orders", objections: Array<Objection>, } | { "code": "no-draw-offer" } | { "code": "improper", why: Improper, } | { "code": "not-a-player" } | { "code": "not-captain" } | { "code": "not-umpire" } | { "code": "not-yours" } | { "code": "seat-empty" } | { "code": "last-player" } | { "code": "umpire-or-player" } | { "code": "no-such-proposal" } | { "code": "no-such-dispute" } | { "code": "already-disputed" } | { "code": "not-paused" } | { "code": "not-over" } | { "code": "not-abandoned" } | { "code": "unknown-zone" } | { "code": "bad-time", most_days: number, } | { "code": "bad-text", most: number, } | { "code": "used-up", most: number, } | { "code": "unknown-review" } | { "code": "not-your-view" } | { "code": "no-such-step" } | { "code": "not-a-record" } | { "code": "is-receipts" } | { "code": "record-format", format: number, } | { "code": "not-receipts", detail: string, } | { "code": "too-heavy" } | { "code": "too-slow" } | { "code": "unfit" } | { "code": "busy" } | { "code": "not-host" } | { "code": "bad-address" } | { "code": "bad-email" } | { "code": "not-offered" } | { "code": "unknown-mail-token" } | { "code": "signed-out" } | { "code": "members-only" } | { "code": "not-your-role" } | { "code": "wrong-password" } | { "code": "bad-password", least: number, most: number, } | { "code": "bad-username", most: number, } | { "code": "username-taken" } | { "code": "name-taken" } | { "code": "unknown-link" } | { "code": "unknown-member" } | { "code": "last-owner" } | { "code": "closed-battle" } | { "code": "unsound-scenario", errata: Array<Erratum>, } | { "code": "saved-elsewhere", revision: number, } | { "code": "shelf-full" } | { "code": "workshop-busy" } | { "code": "campaign", why: CampaignRefusal, } | { "code": "unavailable" } | { "code": "fault" };

export type Cell = { text: string,
/**
 * Where a figure comes from. A mere label has none.
 */
origin?: Origin | null, };

/**
 * `POST api/challenges`: a new battle against a bot. The reply is an `Invite` to the other seat.
 */
export type Challenge = {
/**
 * The `name` of a scenario in `GET api/scenarios`.
 */
scenario: string,
/**
 * The side that is left for whoever joins.
 */
side: Side, bot: Bot,
/**
 * With no umpire.
 */
terms?: Terms | null, };

export type Chance = { "of": "contact", rolls: Array<Odds>, percent: number, } | { "of": "volley", unit: UnitId, rolls: Array<Odds>, hundredths: number, } | { "of": "blows", odds: Odds, } | { "of": "melee", ours: Test, theirs: Test, in_1296: MeleeChances, } | { "of": "duel", ours: Test, theirs: Test, in_36: DuelChances, };

/**
 * `POST api/change-password`: signs out everywhere else.
 */
export type ChangePassword = { old: Password, new: Password, };

/**
 * Who hears something. Spectators hear none of them.
 */
export type Channel = "table" | "blue" | "red" | "blue-umpire" | "red-umpire";

/**
 * What one reader may know of one turn. Turn 0 is all before the first march.
 */
export type Chapter = { turn: number, heading: string, passages: Array<Passage>, };

/**
 * One line of chat.
 */
export type ChatRemark = { channel: Channel,
/**
 * From 0 in its own channel, so that it tells nothing of any other.
 */
number: number, seat: SeatId,
/**
 * The speaker's, as it then was.
 */
name: string | null, at: Millis, text: string, mark: Mark | null, };

export type Check = { "status": "passed", count: number, } | { "status": "failed", fault: Fault, } | { "status": "not-checked", why: Unchecked, };

export type Checks = {
/**
 * Each entry can be read, is in its place and matches its link. Counts entries.
 */
chain: Check,
/**
 * Each link is signed with the header's key. Counts entries.
 */
signatures: Check,
/**
 * The shares revealed are those that were pledged. Counts openings.
 */
commitments: Check,
/**
 * Each face is that of its key and address. Counts dice.
 */
dice: Check,
/**
 * The rules make the same of the same orders. Counts steps.
 */
resolution: Check, };

export type Choice = {
/**
 * The action, with a placeholder in the field that `aim` names.
 */
action: Action, aim: Aim,
/**
 * Why it cannot be done now.
 */
bar?: Bar | null,
/**
 * How far it carries the unit in one cycle; for a charge, with the best roll.
 */
reach?: Length | null,
/**
 * Only of a change of formation.
 */
formed?: Formed | null, };

export type Chore = { "chore": "begin" } | { "chore": "resolve" } | { "chore": "empty-seat", seat: CampaignSeat, } | { "chore": "absent", seat: CampaignSeat, missed: number, } | { "chore": "dispute", battle: BattleNumber, } | { "chore": "late", battle: BattleNumber, } | { "chore": "type-in", battle: BattleNumber, } | { "chore": "needs-deputy", battle: BattleNumber, };

/**
 * `troops.class`: A is the best.
 */
export type Class = "A" | "B" | "C" | "D" | "E" | "F";

/**
 * From a client. Each but the first has an `id` of the client's choosing, which its answer repeats.
 */
export type ClientMessage = { "type": "hello", secret: SeatSecret,
/**
 * The number of the first report that is newer than any the client holds; 0 after a reload.
 */
have: number, } | { "type": "watch", ticket: Ticket,
/**
 * The number of the first step that is newer than any he holds.
 */
have: number, } | { "type": "ping", id: string, } | { "type": "options", id: string, } | { "type": "preview", id: string, opening: number, orders: Array<Order>, } | { "type": "advise", id: string, opening: number, query: Query,
/**
 * The umpire may ask from another view than his own.
 */
viewer?: Viewer | null, } | { "type": "alerts", id: string, opening: number, } | { "type": "command", id: string,
/**
 * The opening that it answers.
 */
opening: number,
/**
 * The seat's revision as the client knows it. Each accepted command adds one.
 */
revision: number, command: Command, } | { "type": "act", id: string, deed: Deed, } | { "type": "decree", id: string, opening: number, reason: string, decree: Decree, } | { "type": "point", id: string, channel: Channel, mark: Mark, } | { "type": "remarks", id: string, channel: Channel, before: number, } | { "type": "steps", id: string, viewer: Viewer, from: number, } | { "type": "earlier", id: string, before: number, };

export type Clock = { "kind": "none" } | { "kind": "minutes", minutes: number, } | { "kind": "daily", hour: number, minute: number,
/**
 * Its IANA name, such as `Europe/London`.
 */
zone: string, };

export type Closing = "deal" | "resolution" | "conclusion" | "ruling" | "rewind" | "restore";

/**
 * The reply to `GET api/club`, which anyone may ask, and to whatever changes it.
 */
export type Club = { name: string | null,
/**
 * Whether somebody with no account may begin and join battles, save scenarios and bring files.
 */
casual: boolean,
/**
 * Whether it has an owner yet.
 */
founded: boolean,
/**
 * Null unless the asker is signed in.
 */
me: Account | null, };

/**
 * The reply to `GET api/campaign-desk`: the unfinished campaigns of which the reader has the desk.
 */
export type ClubDesk = { now: Millis, campaigns: Array<CampaignDesk>, };

/**
 * One that has not been used. Its token is shown only as it is made.
 */
export type ClubInvitation = { id: ClubInvitationId, role: ClubRole, note: string | null,
/**
 * The name of whoever made it, or null for the command line.
 */
by: string | null, expires: Millis, };

/**
 * Names an invitation to the club, and lets nobody in. 16 bytes, in hexadecimal.
 */
export type ClubInvitationId = string;

/**
 * What a link would do.
 */
export type ClubLink = { "kind": "join", role: ClubRole, } | { "kind": "reset", username: string, };

/**
 * Each may do all that those before it may.
 */
export type ClubRole = "member" | "coordinator" | "owner";

/**
 * Can be exchanged once for an account, or for a new password. 16 random bytes, in hexadecimal.
 */
export type ClubToken = string;

/**
 * One line of an answer.
 */
export type Clue = { fact: Fact, rule: Rule,
/**
 * The tick of the movement stage at which it was measured.
 */
tick: number, traces: Array<Trace>, };

export type Command = { "do": "draft", orders: Array<Order>, } | { "do": "commit", orders: Array<Order>,
/**
 * Fresh random bytes for each commit. An absent one is zeros.
 */
nonce: Nonce, } | { "do": "take-back" } | { "do": "resign" } | { "do": "withdraw" } | { "do": "offer-draw" } | { "do": "accept-draw" } | { "do": "decline-draw" };

/**
 * What only a general has.
 */
export type Commission = { rank: Rank, rating: Rating, nation: Nation,
/**
 * The order that he starts under, in a battle with the rules of command.
 */
order: Directive, };

/**
 * The server's word that it has a seat's orders.
 */
export type Commit = {
/**
 * The seat's place on its side, from 0.
 */
seat?: number,
/**
 * The seat's revision once it had committed.
 */
revision: number, nonce: Nonce, receipt: Receipt, };

/**
 * All that a side is told of its opponent between results.
 */
export type Company = { enemy_joined: boolean,
/**
 * Null unless one of the server's own bots is the enemy's captain.
 */
enemy_bot: Bot | null,
/**
 * Whether all his seats are in.
 */
enemy_committed: boolean, draw_offered_by: Side | null,
/**
 * From when this side may claim the battle, if nothing changes.
 */
claim_from: Millis | null, };

/**
 * `POST api/notices/confirm`
 */
export type ConfirmEmail = { token: MailToken, };

/**
 * All that the umpire needs to take up the battle.
 */
export type Console = { battle: BattleId, server_key: PublicKey,
/**
 * The link of the record's header.
 */
first_link: Hash, scenario: Scenario,
/**
 * The truth of the latest few steps, oldest first, and none before number `have`.
 */
steps: Array<Telling>,
/**
 * The truth, and what each side sees of it.
 */
view: View, views: Sides<View>,
/**
 * Null once the battle is over.
 */
opening: Opening | null,
/**
 * Those of the present opening. Earlier ones are in their steps.
 */
notices: Array<Notice>, sitting: Sitting,
/**
 * Every player's seat.
 */
stations: Array<Station>,
/**
 * The latest of each of his channels, oldest first.
 */
remarks: Array<ChatRemark>,
/**
 * The server's time.
 */
now: Millis, };

export type Correction = { "of": "position", unit: TroopId, to: PlaceId | null, } | { "of": "strength", unit: TroopId, figures: number, wounded: number, killed: number, captured: number, } | { "of": "experience", unit: TroopId, experience: number, } | { "of": "baptism", unit: TroopId, baptism: Baptism, } | { "of": "man", unit: TroopId, man: number, fate: Fate | null, } | { "of": "command", unit: TroopId, player: number, } | { "of": "holder", place: PlaceId, faction: FactionId | null, } | { "of": "points", faction: FactionId, by: number, } | { "of": "last-turn", turn: number, } | { "of": "call-off", battle: BattleNumber, };

export type Counted = "units" | "figures" | "features" | "terrain-points" | "shape-points" | "objectives" | "kinds" | "items";

export type Courier = { order: Directive, at: Point, };

/**
 * `terrain.cover`: what it adds to each roll.
 */
export type Cover = { muskets: number, shot: number, canister: number, shell: number, melee: number, morale: number, };

/**
 * `POST api/battles`
 */
export type CreateBattle = {
/**
 * The `name` of a scenario in `GET api/scenarios`.
 */
scenario: string,
/**
 * The side whose captain the creator is. Null makes him the umpire, and is the only way to begin
 * with one.
 */
side: Side | null, terms?: Terms | null,
/**
 * What the others are to call him.
 */
name?: string | null, };

/**
 * The reply to `POST api/battles`.
 */
export type Created = { battle: BattleId,
/**
 * Null for the umpire.
 */
side: Side | null, seat: SeatId, secret: SeatSecret,
/**
 * For the enemy's captain, or from the umpire for blue's.
 */
invitation: Invitation, };

/**
 * `guns.equipment`
 */
export type Damage = "gun-silenced" | "gun-smashed" | "team-bolted" | "team-killed" | "caisson-exploded";

/**
 * The table in square cells, each judged by its centre.
 */
export type DeadGround = {
/**
 * The point asked about, or the nearest one on the table.
 */
from: Point, cell: Length,
/**
 * From the south: the runs of hidden cells in each row, from the west, as first and past-last.
 */
rows: Array<Array<[number, number]>>, };

/**
 * An act of the umpire. Each goes into the record with his reason.
 */
export type Decree = { "do": "rule", ruling: Ruling, } | { "do": "rewind", to: number, } | { "do": "lot", options: Array<string>, } | { "do": "pause", until?: Millis | null, } | { "do": "resume" } | { "do": "deadline", due: Millis | null, } | { "do": "clock", clock: Clock, } | { "do": "force" } | { "do": "vacate", seat: SeatId, } | { "do": "assign", seat: SeatId, units: Array<UnitId>, } | { "do": "promote", seat: SeatId, } | { "do": "answer", dispute: number,
/**
 * Otherwise only the side that asked reads it.
 */
public: boolean, } | { "do": "revoke-tickets" };

/**
 * The umpire may give the first three, and has a `Decree` for the rest of his work.
 */
export type Deed = { "do": "say", channel: Channel, text: string, mark?: Mark | null, } | { "do": "rename", name: string | null, } | { "do": "sign-out-others" } | { "do": "flag", about: Moment | null, reason: string, } | { "do": "drop-dispute", dispute: number, } | { "do": "take-command" } | { "do": "vacate", seat: SeatId, } | { "do": "propose", proposal: Proposal, } | { "do": "agree", proposal: Proposal, } | { "do": "decline", proposal: Proposal, } | { "do": "claim" } | { "do": "assign", seat: SeatId, units: Array<UnitId>, } | { "do": "promote", seat: SeatId, } | { "do": "revoke-tickets" };

/**
 * A field named `unit` or `other` is a unit's `id`.
 */
export type Defect = { "code": "too-long", most: number, } | { "code": "not-utf8" } | { "code": "not-toml", detail: string, } | { "code": "typography", mark: string, plain: string, } | { "code": "no-break-space" } | { "code": "code-fence" } | { "code": "unknown-key", word: string, nearest: string | null, known: Array<string>, } | { "code": "unknown-value", word: string, nearest: string | null, known: Array<string>, } | { "code": "missing-key", key: string, } | { "code": "unfit", wanted: Wanted, } | { "code": "enormous" } | { "code": "out-of-range", what: string, least: string, most: string, value: string, } | { "code": "text-length", most: number, } | { "code": "control-character" } | { "code": "bad-id", word: string, most: number, } | { "code": "too-many", what: Counted, found: number, most: number, } | { "code": "army-too-large", side: Side, what: Counted, found: number, most: number, } | { "code": "other-book", book: BookName, key: string, } | { "code": "unknown-terrain", word: string, nearest: string | null, known: Array<string>, } | { "code": "no-shape" } | { "code": "hill-as-line" } | { "code": "bad-level" } | { "code": "off-table", at: Point, width: Length, depth: Length, } | { "code": "no-length" } | { "code": "no-area" } | { "code": "crossing", at: Point, } | { "code": "tangled", at: Point, most: number, } | { "code": "zones-meet" } | { "code": "no-troops", side: Side, } | { "code": "same-id", word: string, } | { "code": "unknown-unit", word: string, nearest: string | null, } | { "code": "other-books-type", book: BookName, kind: Kind, known: Array<string>, } | { "code": "not-its-key", kind: Kind, key: string, } | { "code": "not-its-formation", kind: Kind, formation: Formation, } | { "code": "no-such-calibre", pounds: number, known: Array<number>, } | { "code": "hidden-and-late" } | { "code": "fewer-dummies", side: Side, dummies: number, placed: number, } | { "code": "not-its-general", other: string, side: Side, } | { "code": "outranked", unit: string, other: string, } | { "code": "second-commander", side: Side, } | { "code": "more-men-than-figures", unit: string, listed: number, figures: number, } | { "code": "only-foot", unit: string, } | { "code": "lone-shooter", arms: Arms, } | { "code": "bad-sidearm" } | { "code": "crew-shoots" } | { "code": "outside-zone", unit: string, width: Length, depth: Length, } | { "code": "on-a-friend", unit: string, other: string, } | { "code": "bad-ground", unit: string, terrain: string, } | { "code": "not-here", unit: string, } | { "code": "seen", unit: string, } | { "code": "march-too-large", figures: number, most: number, } | { "code": "march-leader" } | { "code": "march-cycle", most: number, } | { "code": "march-too-long", most: number, } | { "code": "march-troops" } | { "code": "march-entry" } | { "code": "printed" } | { "code": "unsorted", key: string, } | { "code": "other", detail: string, };

/**
 * A seat's own orders for the present opening.
 */
export type Desk = {
/**
 * Goes up by one with each command that is accepted from this seat, and when its commit is
 * returned to it in the course of an opening.
 */
revision: number, orders: Array<Order>,
/**
 * Null while the orders are a draft.
 */
commit: Commit | null, };

export type DeskBattle = { battle: CampaignBattle, turn: number, site: Text, sides: Sides<Array<Text>>,
/**
 * It is past its time.
 */
late: boolean, };

/**
 * A value that is not the standard book's.
 */
export type Difference = {
/**
 * Null for a value that is in none of the book's tables.
 */
rule: Rule | null,
/**
 * The rule's title.
 */
title: string, table: string, what: string,
/**
 * Either is null where those rules have no such value.
 */
standard: string | null, house: string | null, };

/**
 * `command.orders`: the order that a division or a brigade is under.
 */
export type Directive = "attack" | "move" | "march" | "defend" | "reserve" | "retreat";

/**
 * What it is about is in its notice.
 */
export type Dispute = {
/**
 * The `entry` of its notice.
 */
dispute: number, by: SeatId,
/**
 * When it is dropped, if it has not been answered.
 */
lapses: Millis, };

export type Downfall = "no-figures-left" | "guns-taken" | "gun-smashed" | "gun-abandoned" | "fled-the-table" | "surrendered";

export type Draft = ScenarioFile;

export type DraftArmy = { name?: Words, briefing?: Words, edge?: Edge, zone?: Array<Point>, exit?: Array<Point>,
/**
 * Those that `units` does not place start in hand.
 */
dummies?: number, flank_march?: DraftMarch, };

export type DraftChange = { "enlist": Enlist } | { "rules": Record<string, unknown> };

export type DraftFeature = { kind: string, area?: Array<Point>, line?: Array<Point>, level?: number, name?: Words, };

/**
 * A particular man. Whatever he is not given, he has as the rest of his unit do.
 */
export type DraftMan = { name?: Words, weapon?: Arms, shield?: boolean, knight?: boolean, };

export type DraftMarch = { leader: string, units: Array<string>, cycle: number, at: Point, };

export type DraftObjective = { name: Words, at: Point, radius: Length, points: number, held?: Side, };

/**
 * A man as a file gives him: by his name alone, or in full.
 */
export type DraftRanker = string | DraftMan;

export type DraftSource = { "shipped": string } | { "text": string };

export type DraftUnit = { id: string, name?: Words, side: Side, type: Kind, at: Point, facing?: Angle, hidden?: boolean, arrives?: number, figures?: number, formation?: Formation, class?: Class, courage?: number, calibre?: number, baptism?: Baptism, general?: string, rank?: Rank, rating?: Rating, nation?: Nation, order?: Directive, weapon?: Arms, sidearm?: Arms, shield?: boolean, pavise?: boolean, knight?: boolean, spirit?: number, ranks?: number, commander?: boolean, leader?: DraftRanker, banner?: DraftRanker, men?: Array<DraftRanker>, };

export type Duel = { foe: ManId, throws: number, won: number, lost: number, };

export type DuelChances = { won: number, tied: number, lost: number, };

export type Dummy = {
/**
 * The unit whose size and pace it has taken.
 */
imitates: UnitId | null, };

export type Edge = "north" | "east" | "south" | "west";

export type Ending = "broken" | "points" | "withdrawal" | "resignation" | "agreed-draw" | "ruling" | "claim";

/**
 * An army list in the place of one player's units. His dummies stay.
 */
export type Enlist = { seat: CampaignSeat,
/**
 * Without it, they start where the first of his old units did.
 */
at?: PlaceId, units: Array<ListedUnit>, };

/**
 * What else came of taking in an army list.
 */
export type Enlisted = {
/**
 * How many units it took the place of.
 */
replaced: number,
/**
 * Other players' units whose general was one of those. They now have none.
 */
unled: Array<TroopId>,
/**
 * The list gave starting orders, which a campaign leaves to each battle.
 */
orders_left_out: boolean, };

export type Entry = { stage: Stage,
/**
 * When in the movement stage it happened; 0 before that stage and 120 after it.
 */
tick: number, event: Event, };

/**
 * A defect of a file, and its place.
 */
export type Erratum = { defect: Defect,
/**
 * Both are counted from 1.
 */
line: number, column: number,
/**
 * The start of that line.
 */
excerpt: string, };

/**
 * What happened. `unit`, `target` and `other` always name units. `man` is the number of one of
 * the men of `unit`, and `foe` of one of the men of `target`.
 */
export type Event = { "event": "rolled", roll: Roll, } | { "event": "moved", unit: UnitId, path: Array<Keyframe>, } | { "event": "formed", unit: UnitId, formation: Formation, } | { "event": "cut-short", unit: UnitId, bar: Bar, } | { "event": "arrived", unit: UnitId, sighting: Sighting, } | { "event": "saved", unit: UnitId, } | { "event": "sighted", unit: UnitId, sighting: Sighting, marker: number | null, } | { "event": "hidden", unit: UnitId, marker: number | null, } | { "event": "marker-appeared", marker: Marker, } | { "event": "marker-moved", marker: Marker, path: Array<Point>, } | { "event": "marker-split", marker: Marker, into: Array<number>, } | { "event": "marker-left", marker: Marker, } | { "event": "dummy-exposed", marker: Marker, unit: UnitId | null, } | { "event": "charged", unit: UnitId, target: UnitId, manner: Manner, gap: Length, } | { "event": "counter-charged", unit: UnitId, target: UnitId, } | { "event": "evaded", unit: UnitId, other: UnitId, } | { "event": "balked", unit: UnitId, target: UnitId, } | { "event": "fell-short", unit: UnitId, target: UnitId, gap: Length, } | { "event": "contact", unit: UnitId, target: UnitId, aspect: Aspect, caught_changing: boolean, } | { "event": "fired", unit: UnitId, target: UnitId, weapon: Weapon, zone: number, spell: Spell, } | { "event": "last-shot", unit: UnitId, target: UnitId, } | { "event": "damaged", unit: UnitId, damage: Damage, } | { "event": "could-not-fire", unit: UnitId, target: UnitId, bar: Bar, } | { "event": "under-fire", unit: UnitId, } | { "event": "lost", unit: UnitId, halves: number, left: number, } | { "event": "destroyed", unit: UnitId, fate: Downfall, } | { "event": "fought", unit: UnitId, other: UnitId, margin: number, result: MeleeResult, } | { "event": "repulsed", unit: UnitId, } | { "event": "wavered", unit: UnitId, causes: Array<Shock>, } | { "event": "steadied", unit: UnitId, } | { "event": "shattered", unit: UnitId, } | { "event": "fled", unit: UnitId, } | { "event": "rallied", unit: UnitId, } | { "event": "attached", unit: UnitId, target: UnitId, } | { "event": "general-risked", unit: UnitId, fate: GeneralFate, } | { "event": "succeeded", unit: UnitId, } | { "event": "order-sent", unit: UnitId, target: UnitId, order: Directive, } | { "event": "order-received", unit: UnitId, order: Directive, } | { "event": "took-initiative", unit: UnitId, order: Directive, } | { "event": "duel", unit: UnitId, other: UnitId, } | { "event": "march-halted", unit: UnitId, bar: Bar, } | { "event": "march-resumed", unit: UnitId, } | { "event": "flank-march-noted", unit: UnitId, cycle: number, } | { "event": "daunted", unit: UnitId, } | { "event": "impetuous", unit: UnitId, target: UnitId, } | { "event": "carried-on", unit: UnitId, distance: Length, } | { "event": "spurted", unit: UnitId, } | { "event": "winded", unit: UnitId, } | { "event": "preparing", unit: UnitId, feature: number, } | { "event": "dismounted", unit: UnitId, } | { "event": "changed-weapon", unit: UnitId, arms: Arms, } | { "event": "changed-armour", unit: UnitId, worn: boolean, } | { "event": "onset", unit: UnitId, target: UnitId, gait: Gait, aspect: Aspect, } | { "event": "volley", unit: UnitId, target: UnitId, weapon: Weapon, zone: number, shots: number, hits: number, felled: number, } | { "event": "clashed", unit: UnitId, other: UnitId, duels: number, lost: number, felled: number, } | { "event": "duelled", unit: UnitId, man: number, target: UnitId, foe: number, bout: Bout, won: number, lost: number, } | { "event": "fell", unit: UnitId, man: number, other: UnitId, blow: Blow, fate: Fate, at: Point, } | { "event": "shaken", unit: UnitId, causes: Array<Shock>, } | { "event": "ruled", reason: string, } | { "event": "ruled-in-secret" } | { "event": "placed", unit: UnitId, at: Point, facing: Angle, } | { "event": "added", unit: UnitId, side: Side, at: Point, } | { "event": "removed", unit: UnitId, counts: boolean, } | { "event": "recounted", unit: UnitId, figures: number, } | { "event": "classed", unit: UnitId, class: Class, } | { "event": "rated", unit: UnitId, courage: number, } | { "event": "marked", unit: UnitId, status: Status, holds: boolean, } | { "event": "revealed", side: Side, } | { "event": "told", side: Side, message: string, } | { "event": "weather-changed", weather: Weather, } | { "event": "rewound", to: number, cycle: number, } | { "event": "restored" } | { "event": "objective-taken", objective: number, side: Side, } | { "event": "ended", outcome: Outcome, };

/**
 * `target` and `other` name units.
 */
export type Fact = { "fact": "told", entry: number, } | { "fact": "unable", bar: Bar, } | { "fact": "orders-unknown" } | { "fact": "absent" } | { "fact": "held-fire" } | { "fact": "stood", ticks: number, } | { "fact": "no-dice" } | { "fact": "no-enemy-in-sight" } | { "fact": "clear-shot", target: UnitId, range: Length, zone: number, } | { "fact": "no-shot", target: UnitId, range: Length, bar: Bar, ticks: number, } | { "fact": "not-sent" } | { "fact": "set-upon", target: UnitId, gap: Length, reach: Length, } | { "fact": "set-out", way: Length, reach: Length, } | { "fact": "target-moved", target: UnitId, covered: Length, } | { "fact": "short", covered: Length, gap: Length, } | { "fact": "arrived", covered: Length, } | { "fact": "shown", shown: boolean, } | { "fact": "seen-by", other: UnitId, range: Length, } | { "fact": "hidden-from", other: UnitId, range: Length, bar: Bar, } | { "fact": "point-in-view", other: UnitId, range: Length, } | { "fact": "open-fog" } | { "fact": "showed-itself" } | { "fact": "already-fleeing" } | { "fact": "did-not-flee" } | { "fact": "margin", margin: number, flees_at: number, };

export type Faction = { key: string, name: Text,
/**
 * Factions that name the same one are allies.
 */
alliance: string | null, players: number,
/**
 * Where it falls back towards.
 */
home: PlaceId | null, };

export type FactionId = number;

export type FactionStanding = {
/**
 * From 1. Allies share theirs, as do those who are level.
 */
rank: number, faction: FactionId, points: number,
/**
 * With its allies'.
 */
total: number, won: number, drawn: number, lost: number, places: number,
/**
 * In a league, the figures that its opponents have lost, less its own.
 */
margin: number, };

/**
 * What a modifier is for.
 */
export type Factor = "good-class" | "poor-class" | "shell" | "stationary-target" | "shell-in-the-open" | "target-in-cover" | "target-on-height" | "deep-or-enfiladed" | "open-order" | "under-fire" | "gunners-lost" | "wavering" | "disordered" | "tired" | "general-near" | "in-cover" | "steep-slope" | "supported" | "general-lost" | "attacked" | "caught-unready" | "under-fire-or-threat" | "unsupported" | "losses" | "friends-in-flight" | "won-melee" | "square-against-cavalry" | "flank-or-rear" | "facing-square" | "charging" | "proper-cavalry-charge" | "weight-of-horse" | "cavalry-against-foot" | "steady-line" | "numbers" | "general-attached" | "open-order-or-gunners" | "gifted" | "inept" | "formed" | "commander-near" | "no-spears" | "felled-more" | "quarter-lost" | "leader-or-banner-lost" | "massed-target" | "fast-target" | "over-friends" | "rain" | "piercing" | "shield-to-the-front" | "heavy-or-galloping" | "formed-foot" | "impetus" | "momentum" | "equipment" | "shield" | "knight" | "mounted-against-foot" | "higher-ground" | "edged-weapon" | "striking-weapon" | "against-flank" | "against-rear";

/**
 * `melee.fate`
 */
export type Fate = "killed" | "wounded" | "captured";

export type Fault = {
/**
 * The same in English.
 */
reason: string, entry: number,
/**
 * Counted from 1, blank lines included.
 */
line: number, flaw: Flaw, };

export type Feature = {
/**
 * The name of its kind, in the rules or the scenario.
 */
kind: string, effects: TerrainKind, shape: Shape,
/**
 * Of a hill, 1 to 3; otherwise 0.
 */
level: number,
/**
 * Its label on the map.
 */
name?: Text | null, };

export type FieldOfFire = { weapon: Weapon,
/**
 * How far the arc opens outward from each flank.
 */
spread: Angle,
/**
 * The far edge of each zone, from the centre of the front.
 */
zones: Array<Length>, };

/**
 * A unit as it went into a battle.
 */
export type Fielded = { unit: TroopId, seat: CampaignSeat, muster: Muster, };

/**
 * A man in a melee.
 */
export type Fighter = { man: number,
/**
 * His opponents, in the order in which he took them on.
 */
duels: Array<Duel>,
/**
 * He lost the last throw that anyone won, and another defeat will fell him.
 */
beaten?: boolean,
/**
 * `melee.striking`: he only holds in the next cycle.
 */
winding_up?: boolean, };

export type Finding = { opening: number,
/**
 * The entry of the step that closes the opening; past the last that can be read, the next.
 */
entry: number, kind: ReceiptKind, bearing: Bearing, };

/**
 * `command.flank-march`, as a scenario suggests it.
 */
export type FlankMarch = { leader: UnitId,
/**
 * In their order of battle.
 */
units: Array<UnitId>, cycle: number, at: Point, };

/**
 * `command.flank-march`: a unit's part in one, until it arrives.
 */
export type Flanking = { leader: UnitId,
/**
 * The first cycle in which it may arrive.
 */
cycle: number,
/**
 * In the order of battle; the leader's is 0.
 */
place: number, };

export type Flaw = { "code": "incomplete" } | { "code": "unreadable", "detail": string } | { "code": "format", "detail": number } | { "code": "out-of-place", "detail": { found: number, } } | { "code": "link" } | { "code": "signature" } | { "code": "scenario", "detail": string } | { "code": "expected", "detail": string } | { "code": "after-the-end" } | { "code": "unknown-unit" } | { "code": "shares" } | { "code": "dice", "detail": { address: string, shown: Array<number>, thrown: Array<number>, } } | { "code": "illegal-orders", "detail": Side } | { "code": "improper", "detail": Improper } | { "code": "lot-share" } | { "code": "lot-outcome" } | { "code": "refought", "detail": string };

/**
 * `marker.fog`: how units that no enemy sees are shown.
 */
export type Fog = "markers" | "blind" | "open";

export type Forecast = { unit: UnitId,
/**
 * Its movement in this cycle. The last keyframe is where the cycle leaves it.
 */
path: Array<Keyframe>,
/**
 * How much of this cycle it spends on the move.
 */
busy: number,
/**
 * Its movement in each later cycle that the order takes.
 */
later: Array<Array<Keyframe>>,
/**
 * Why the order would be cut short, or an ordered target not fired on.
 */
bar?: Bar | null,
/**
 * The rolls that it would make in this cycle to charge and to fire.
 */
odds: Array<Odds>, };

export type FormField = {
/**
 * With a list's items numbered from 0: `shoot.bow.ranges.2`.
 */
key: string,
/**
 * Empty for a row's only field.
 */
label: string,
/**
 * Null where the book has none.
 */
standard: number | string | string[] | null, input: FormInput, };

export type FormInput = { "type": "number", least: Length, most: Length, whole: boolean, } | { "type": "ticks", least: Length, most: Length, a_cycle: number, } | { "type": "choice", options: Array<FormOption>, } | { "type": "several", options: Array<FormOption>, };

export type FormOption = { value: string, label: string, };

export type FormRow = { label: string, fields: Array<FormField>, };

export type FormRule = { name: Rule, title: string, tables: Array<FormTable>, };

export type FormTable = { title: string, rows: Array<FormRow>, };

export type Formation = "line" | "column" | "march-column" | "square" | "garrison" | "open" | "limbered" | "unlimbered" | "formed" | "crowd" | "scattered" | "assembled" | "dismantled";

/**
 * A unit as it would be in another formation.
 */
export type Formed = { size: Size,
/**
 * How far it would march in a cycle.
 */
reach: Length | null, };

/**
 * The server's word that it has moved. A page at a former address hands its seats over on it.
 */
export type Forwarding = {
/**
 * The former addresses, the latest first.
 */
from: Array<string>, to: string, until: Millis,
/**
 * Of `tinfield/address`, the SHA-256 of `to`, and `until` in eight bytes.
 */
signature: Signature, };

/**
 * The first two are Napoleonic, and the rest medieval.
 */
export type Gait = "ordinary" | "fast" | "walk" | "quick" | "run" | "trot" | "gallop";

/**
 * `general.risk`
 */
export type GeneralFate = "unhurt" | "unhorsed" | "wounded" | "leaves-the-field" | "captured" | "mortally-wounded";

/**
 * `POST api/campaigns/ID/orders`. The same request sent again counts once.
 */
export type GiveOrders = {
/**
 * Those of the `TurnOrders` that this changes.
 */
turn: number, revision: number, command: MarchCommand, };

/**
 * `terrain.going`
 */
export type Going = "open" | "rough" | "obstacle" | "steep" | "difficult" | "impassable" | "road" | "built-up";

/**
 * A unit as it would take the field today. The medieval book calls courage spirit, and has no class.
 */
export type Grade = { unit: TroopId, class: Class, courage: number, };

export type Halt = "in-battle" | "off-the-map" | "no-force";

/**
 * SHA-256: 32 bytes, in hexadecimal.
 */
export type Hash = string;

/**
 * What both sides know of a battle at a glance.
 */
export type Headline = {
/**
 * The scenario's `name`.
 */
scenario: string, title: Text, armies: Sides<Text>,
/**
 * 0 is deployment.
 */
cycle: number, cycles: number | null, outcome: Outcome | null,
/**
 * When it began, or last had a result.
 */
at: Millis, };

/**
 * Why the clock stands still. Where there are several reasons, this is the first.
 */
export type Hold = { "why": "paused" } & Pause | { "why": "disputed" } | { "why": "empty-seat" } | { "why": "deserted" };

/**
 * The reply to `GET api/house-rules/BOOK`: every value that a scenario may change.
 */
export type HouseForm = {
/**
 * The book's data, in the shape of a scenario's `rules`. A list is changed by giving all of it.
 */
standard: Record<string, unknown>, rules: Array<FormRule>,
/**
 * The standard kinds of terrain.
 */
kinds: Array<FormOption>,
/**
 * What any kind has. These keys go under `terrain.KIND`.
 */
kind: Array<FormRow>, };

/**
 * Why an umpire's act, or a note for the record, cannot stand.
 */
export type Improper = { "code": "battle-over" } | { "code": "words", most: number, } | { "code": "nothing-changes" } | { "code": "no-such-unit" } | { "code": "barred", bar: Bar, } | { "code": "overlaps", other: UnitId, } | { "code": "not-for-its-type" } | { "code": "no-such-state", status: Status, } | { "code": "figures", most: number, } | { "code": "courage", least: number, most: number, } | { "code": "fleeing" } | { "code": "not-on-table" } | { "code": "leads-flank-march" } | { "code": "no-such-general" } | { "code": "army-full" } | { "code": "not-deployed" } | { "code": "no-such-opening" } | { "code": "outcomes", most: number, } | { "code": "too-many", most: number, } | { "code": "record-full" };

/**
 * Can be exchanged once for an empty seat. 16 random bytes, in hexadecimal.
 */
export type Invitation = string;

/**
 * The request of `POST api/invitations/look`, and the reply wherever an invitation is made.
 */
export type Invite = { invitation: Invitation, };

/**
 * `POST api/club/invitations`
 */
export type InviteMember = { role: ClubRole,
/**
 * Whom it is meant for. Only those who may revoke it read this.
 */
note: string | null, };

/**
 * `POST api/invitations`, which may also have no body. The reply is an `Invite`.
 */
export type InviteTo = {
/**
 * The enemy's captain, unless another is named.
 */
seat?: SeatId | null, };

/**
 * For the link `BASE#/club/join/TOKEN` or `BASE#/club/reset/TOKEN`, which works once.
 */
export type IssuedLink = { id: ClubInvitationId, token: ClubToken, expires: Millis, };

/**
 * `POST api/join`
 */
export type Join = { invitation: Invitation,
/**
 * Drawn and saved by the joiner beforehand, so that a lost reply does not lose the seat.
 */
secret: SeatSecret,
/**
 * What the others are to call him.
 */
name?: string | null, };

/**
 * The reply to `POST api/join`.
 */
export type Joined = { battle: BattleId,
/**
 * Null for the umpire.
 */
side: Side | null, seat: SeatId,
/**
 * An invited umpire is not seated until he has joined by this side's link too, with the same secret.
 */
awaiting: Side | null, };

/**
 * Between two keyframes a unit's centre and facing change evenly.
 */
export type Keyframe = [tick: number, x: number, y: number, facing: number, width: number, depth: number, formation: Formation];

/**
 * `troops.types` and `troops.kinds`
 */
export type Kind = "line-infantry" | "light-infantry" | "light-cavalry" | "medium-cavalry" | "heavy-cavalry" | "cossacks" | "foot-artillery" | "horse-artillery" | "light-foot" | "medium-foot" | "heavy-foot" | "medium-horse" | "heavy-horse" | "wagon" | "engine" | "general" | "dummy";

export type KindPowers = { kind: Kind,
/**
 * Null for a general or a dummy.
 */
most_figures: number | null, weapons: Array<Arms>, };

export type Kit = { weapon: Arms,
/**
 * What he has in hand once his unit has changed weapon.
 */
sidearm?: Arms | null, shield?: boolean, knight?: boolean, };

/**
 * Centimetres on the table, held in hundredths.
 */
export type Length = number;

export type ListRemark = {
/**
 * The same in any language.
 */
code: string,
/**
 * The sheet, the rows and the column in words. It is empty for the whole file.
 */
place: string, text: string, };

/**
 * A unit as a scenario's file has it, but for its side and its place.
 */
export type ListedUnit = { id: string, name: string, type: Kind, figures?: number, class?: Class, courage?: number, calibre?: number, baptism?: Baptism, formation?: Formation, general?: string, rank?: Rank, rating?: Rating, nation?: Nation, order?: Directive, ranks?: number, spirit?: number, weapon?: Arms, sidearm?: Arms, shield?: boolean, pavise?: boolean, knight?: boolean, commander?: boolean, leader?: string, banner?: string, };

export type Listing = { unit: UnitId, listed: Muster, };

export type Locale = {
/**
 * `en` or `ru`.
 */
language: string,
/**
 * Such as `Europe/Moscow`. A deadline is given in UTC if the server does not know it.
 */
zone: string, };

/**
 * How the map draws it.
 */
export type Look = "hill" | "rise" | "crest" | "wood" | "orchard" | "vineyard" | "scrub" | "field" | "marsh" | "water" | "stream" | "ditch" | "road" | "wall" | "fence" | "village" | "town" | "earthwork";

/**
 * `POST api/club/look`
 */
export type LookAtLink = { token: ClubToken, };

/**
 * Confirms or stops one address's emails, and does nothing else. 16 bytes, in hexadecimal.
 */
export type MailToken = string;

/**
 * `POST api/campaigns/ID/rulings`
 */
export type MakeRuling = { ruling: CampaignRuling,
/**
 * It is logged. None is needed in the lobby.
 */
reason: string,
/**
 * The `version` of a preview or a view. The ruling is refused if the campaign has gone on from
 * it. An overturn and a correction must name one.
 */
version?: number, };

export type Man = { name?: Text | null, role?: Role | null, kit: Kit, };

/**
 * A man's lasting id.
 */
export type ManId = { unit: UnitId, man: number, };

export type Manner = "proper" | "improper";

/**
 * A scenario's file, and the draft that it makes.
 */
export type Manuscript = { text: string, draft: Draft, };

export type MarchCommand = { "do": "draft", orders: Array<MarchOrder>, } | { "do": "commit", orders: Array<MarchOrder>,
/**
 * Fresh random bytes for each commit. An absent one is zeros.
 */
nonce: Nonce, } | { "do": "take-back" };

export type MarchOrder = { unit: TroopId,
/**
 * Its own place, to stay there.
 */
to: PlaceId,
/**
 * It would rather get away than fight.
 */
decline?: boolean, };

/**
 * Where a unit may be ordered.
 */
export type Marches = { unit: TroopId,
/**
 * With the place where it stands.
 */
to: Array<PlaceId>,
/**
 * Its neighbours that it may not march to.
 */
barred: Array<BarredMarch>,
/**
 * Why it has nowhere to go.
 */
halted: Halt | null, };

/**
 * A ping at a point on the table, or an arrow from it.
 */
export type Mark = { from: Point, to?: Point | null, };

/**
 * `marker.alike`: a position and nothing else. Each side's markers are numbered from 1.
 */
export type Marker = { side: Side, number: number, at: Point, };

export type Matter = { "matter": "paused" } | { "matter": "resumed" } | { "matter": "adjourned", until: Millis | null, } | { "matter": "deadline", due: Millis | null, } | { "matter": "extended", due: Millis, } | { "matter": "clock", clock: Clock, } | { "matter": "forced" } | { "matter": "reassigned", side: Side, seat: number, } | { "matter": "seated", side: Side, seat: number, } | { "matter": "promoted", side: Side, seat: number, } | { "matter": "assigned", side: Side, } | { "matter": "umpire-invited" } | { "matter": "umpire-seated" } | { "matter": "tickets-revoked" } | { "matter": "disputed", about: Moment | null, } | { "matter": "answered", dispute: number, } | { "matter": "dropped", dispute: number, } | { "matter": "lot", outcomes: Array<string>, } | { "matter": "drawn", share: Share, outcome: number, };

export type Medium = "email" | "channel";

export type MeleeChances = { routs: number, beats: number, even: number, beaten: number, routed: number, };

export type MeleeResult = "even" | "beaten" | "routed";

/**
 * Names a member of the club for good. 16 bytes, in hexadecimal.
 */
export type MemberId = string;

/**
 * Milliseconds since 1970, in UTC.
 */
export type Millis = number;

/**
 * What a general of division or brigade has been told to do.
 */
export type Mission = { order: Directive,
/**
 * A new order on its way to him.
 */
courier?: Courier | null,
/**
 * His division's march has stopped for the time being.
 */
halted?: boolean, };

export type Modifier = [factor: Factor, value: number, origin: Origin];

/**
 * What a player disputes.
 */
export type Moment = {
/**
 * The number of the step.
 */
opening: number, stage?: Stage | null, tick?: number | null,
/**
 * A roll's address, such as `fire.hit/3/0`.
 */
roll?: string | null, };

/**
 * A unit as the scenario lists it.
 */
export type Muster = {
/**
 * Its `id` in the scenario's file.
 */
key: string, name: Text, side: Side, kind: Kind, class: Class,
/**
 * The medieval book calls it spirit.
 */
courage: number,
/**
 * The figures that it begins the battle with; one for a general, none for a dummy.
 */
figures: number, formation: Formation, start: Start,
/**
 * Pounds, for a battery.
 */
calibre?: number | null, baptism: Baptism,
/**
 * Its general or, for a general, his superior.
 */
general?: UnitId | null, commission?: Commission | null,
/**
 * Of medieval troops, which have no class or baptism.
 */
retinue?: Retinue | null, };

/**
 * `POST api/my-battles`. The reply has a `Summary` for each secret, or null for an unknown one.
 */
export type MyBattles = { secrets: Array<SeatSecret>, };

/**
 * `command.initiative`
 */
export type Nation = "french" | "british" | "prussian" | "old-prussian" | "austrian" | "russian" | "other";

export type Network = { url: string,
/**
 * Whether the server takes connections there.
 */
listening: boolean, };

/**
 * A side's part in the dice of one opening. 32 random bytes, in hexadecimal.
 */
export type Nonce = string;

/**
 * A note as far as one viewer may know it. Everyone is told of every note.
 */
export type Notice = {
/**
 * Its number in the record.
 */
entry: number, opening: number, link: Hash, at: Millis, by: Who, matter: Matter,
/**
 * Null if there is none, or if it is not for this viewer.
 */
reason: string | null, };

/**
 * How a seat is told: the reply to `GET api/notices` and `POST api/notices`.
 */
export type Notices = {
/**
 * The ways that the host has set up.
 */
offered: Array<Medium>, subscribed: Array<Subscribed>, };

/**
 * What is wrong with one unit's order.
 */
export type Objection = { unit: UnitId,
/**
 * Which of its actions, counted from 0.
 */
action?: number | null, bar: Bar, };

/**
 * A side takes it by ending a cycle with steady troops within its radius and no such enemy there,
 * and keeps it until the enemy does the same.
 */
export type Objective = { name: Text, at: Point, radius: Length, points: number,
/**
 * Who holds it at the start.
 */
held?: Side | null, };

export type Occupant = "vacant" | "bot" | { "member": MemberId };

export type Odds = { test: Test,
/**
 * How many such rolls there would be if all before them succeeded.
 */
rolls: number, chances_in_36: number, };

/**
 * A call for orders, which binds the server to its shares before any nonce is known.
 */
export type Opening = {
/**
 * 0 deals the hidden positions, 1 is deployment, and so on. It is not the cycle's number.
 */
number: number, open_hash: Hash, sealed_hash: Hash, lots_hash: Hash,
/**
 * The link of its entry in the record.
 */
link: Hash, };

/**
 * What one unit may be ordered to do, and why not the rest.
 */
export type Options = { unit: UnitId,
/**
 * The first is what dragging the unit means.
 */
choices: Array<Choice>,
/**
 * What it may be told to do when charged; empty if it has no say.
 */
responses: Array<Response>, can_fire: boolean,
/**
 * Its arc and zones, for each weapon that it can fire as it stands.
 */
fields_of_fire: Array<FieldOfFire>,
/**
 * `guns.overhead`: the strips behind troops that a battery on a height cannot fire into.
 */
masked: Array<Polygon>, };

/**
 * `cycle.orders`: what one unit is told. A unit that is told nothing carries on.
 */
export type Order = { unit: UnitId,
/**
 * Replaces what it was doing; an empty list halts it.
 */
actions?: Array<Action> | null, standing?: Standing | null, };

export type OrdersReceipt = { opening: number,
/**
 * The seat's place on its side, from 0.
 */
seat?: number,
/**
 * The seat's revision once it had committed.
 */
revision: number, nonce: Nonce, receipt: Receipt, };

/**
 * Where a statement of the rules comes from.
 */
export type Origin = "printed" | "reading" | "house";

/**
 * `battle.end`
 */
export type Outcome = {
/**
 * Nobody wins a draw.
 */
winner: Side | null, ending: Ending, };

/**
 * The reply to `GET api/saved`.
 */
export type OwnScenario = { saved: SavedScenario, manuscript: Manuscript, };

/**
 * The secret by which this device holds a member's seat, until it signs out.
 */
export type OwnSeat = { seat: SeatId, secret: SeatSecret, };

/**
 * How fast a campaign goes.
 */
export type Pace = {
/**
 * The time for each turn's orders, and for the battles of the turn before.
 */
turn: Clock,
/**
 * Whether a turn is played as soon as all have committed and no battle is open.
 */
early: boolean,
/**
 * The clock of the battles that begin from now on.
 */
cycle: Clock,
/**
 * Who commands for a bot on the table.
 */
bot: Bot, };

export type Palette = {
/**
 * An empty table, to start from.
 */
blank: Draft,
/**
 * Those of the scenario's keys that only this book has.
 */
options: Array<string>, types: Array<UnitType>, brushes: { [key in string]: Brush },
/**
 * The values of each key that takes one of a few.
 */
choices: { [key in string]: Array<string> },
/**
 * The least and the most for each key that takes a number, and the length of a text.
 */
ranges: { [key in string]: [number, number] },
/**
 * The scenarios of this book that ship, and so can be started from.
 */
shipped: Array<string>, };

export type Paragraph = { origin: Origin, text: string, };

/**
 * `guns.location`: the part of a battery that a shot falls on.
 */
export type Part = "gunners" | "team" | "gun" | "caisson";

export type Passage = { text: string,
/**
 * The battle that it tells of.
 */
battle: BattleNumber | null,
/**
 * A battle, a place taken, or the end.
 */
major: boolean, };

/**
 * It is never written to a log.
 */
export type Password = string;

export type Pause = {
/**
 * When play goes on by itself.
 */
until: Millis,
/**
 * Whether that time was chosen. Otherwise it is only the longest that a pause may last.
 */
adjourned: boolean,
/**
 * The players cannot end the umpire's pause.
 */
by_umpire: boolean, };

export type Person = { id: MemberId, name: string, };

export type Place = "table" | "waiting" | "saved" | "lost" | "removed";

export type PlaceId = number;

/**
 * A seat's final orders, as they were received.
 */
export type Play = {
/**
 * Its place on its side, from 0.
 */
seat: number, at: Millis, revision: number, nonce: Nonce, orders: Array<Order>,
/**
 * Time ran out, and these are what was left of the draft.
 */
late?: boolean, };

export type Played = { orders: Array<Order>, commit: Commit,
/**
 * Time ran out, and these are what was left of the draft.
 */
late?: boolean, };

/**
 * What binds the server to the shares of one opening.
 */
export type Pledge = { number: number, open_hash: Hash, sealed_hash: Hash,
/**
 * The end of the chain whose links are the shares of its lots.
 */
lots_hash: Hash, };

/**
 * A place on the table or a step across it: `[east, north]` from the south-west corner.
 */
export type Point = [number, number];

export type Points = {
/**
 * For each enemy figure lost.
 */
enemy_lost: number,
/**
 * For each figure brought off by the side's exit.
 */
saved: number, };

/**
 * An area, by its corners in either order. Its outline belongs to it.
 */
export type Polygon = Array<Point>;

/**
 * Where the centre of a unit's front edge is, and which way it faces.
 */
export type Pose = { at: Point, facing: Angle, };

export type Powers = {
/**
 * The types of unit that can be added.
 */
kinds: Array<KindPowers>,
/**
 * The troops that can be altered.
 */
units: Array<UnitPowers>,
/**
 * Whether troops have a class.
 */
classes: boolean,
/**
 * The least and the most.
 */
courage: [number, number], };

/**
 * What would come of a side's orders if the enemy that it sees stood still.
 */
export type Preview = {
/**
 * Orders with an objection are left out of the rest.
 */
objections: Array<Objection>,
/**
 * For each of the side's units that would be on the table.
 */
forecasts: Array<Forecast>, };

/**
 * How many of a trial's battles, and the 95% interval of their share, from 0 to 1.
 */
export type Proportion = { count: number, low: number, high: number, };

/**
 * What takes the word of both captains.
 */
export type Proposal = { "kind": "draw" } | { "kind": "pause" } | { "kind": "adjourn", until: Millis, } | { "kind": "resume" } | { "kind": "clock", clock: Clock, } | { "kind": "umpire" } | { "kind": "rematch" };

export type Proposed = { by: Side, proposal: Proposal, };

/**
 * What a unit's order would come to, if the enemy stood his ground and fired only when charged.
 */
export type Prospect = {
/**
 * Why it would come to nothing.
 */
bar?: Bar | null,
/**
 * How many cycles pass before the one in which all this happens.
 */
later: number,
/**
 * In the order of the cycle's stages.
 */
chances: Array<Chance>, };

/**
 * An Ed25519 public key: 32 bytes, in hexadecimal.
 */
export type PublicKey = string;

/**
 * What a roll would bring about by succeeding.
 */
export type Purpose = "advance" | "face-horse" | "stay-put" | "hit" | "fell" | "knock-down" | "engage" | "hold" | "kill" | "kill-knight";

/**
 * The side or unit asked about may be the enemy's. The answer is then a guess from what is seen.
 */
export type Query = { "ask": "options" } | { "ask": "preview", side: Side, orders: Array<Order>, } | { "ask": "odds", unit: UnitId, target: UnitId, orders: Array<Order>, } | { "ask": "rehearse", orders: Sides<Array<Order>>, seed: number, } | { "ask": "dead-ground", from: Point, } | { "ask": "powers" };

/**
 * `general.chain`
 */
export type Rank = "brigade" | "division" | "chief";

export type Rating = "gifted" | "ordinary" | "inept";

/**
 * The reply to `GET api/reach` and `POST api/address`. Every address ends in a slash.
 */
export type Reach = {
/**
 * Where invitations should point, if the host has said.
 */
public_url: string | null,
/**
 * The machine's addresses on private networks, the likeliest first. They are told only to the
 * host, and to those who ask at such an address or on the machine itself.
 */
networks: Array<Network>,
/**
 * Whether the request bore the host's key.
 */
is_host: boolean,
/**
 * Null unless the public address has lately been another.
 */
forwarding: Forwarding | null, };

/**
 * Why a unit cannot do something: an order refused, a choice disabled or an action cut short.
 */
export type Reason = { "why": "not-your-unit" } | { "why": "ordered-twice" } | { "why": "too-many-actions", most: number, } | { "why": "battle-over" } | { "why": "not-on-table" } | { "why": "only-at-deployment" } | { "why": "not-at-deployment" } | { "why": "outside-deployment-zone" } | { "why": "off-table" } | { "why": "not-for-its-type" } | { "why": "not-in-formation", formation: Formation, } | { "why": "already-in-formation", formation: Formation, } | { "why": "fleeing" } | { "why": "repulsed" } | { "why": "in-melee" } | { "why": "wavering" } | { "why": "towards-enemy" } | { "why": "disordered" } | { "why": "impassable", feature: number, } | { "why": "rough-ground", feature: number, } | { "why": "friend-in-the-way", other: UnitId, } | { "why": "enemy-in-the-way" } | { "why": "no-such-target" } | { "why": "target-is-general" } | { "why": "target-in-melee" } | { "why": "out-of-sight", feature: number, } | { "why": "masked", other: UnitId, } | { "why": "out-of-arc" } | { "why": "out-of-range", range: Length, reach: Length, } | { "why": "too-brief" } | { "why": "no-such-friend" } | { "why": "not-a-marker" } | { "why": "dummy-on-table" } | { "why": "outside-exit" } | { "why": "falls-short", gap: Length, } | { "why": "in-plain-view", other: UnitId, } | { "why": "not-in-built-up-area" } | { "why": "too-well-covered" } | { "why": "silenced" } | { "why": "no-team" } | { "why": "no-ammunition" } | { "why": "under-orders", order: Directive, } | { "why": "not-his-subordinate" } | { "why": "one-initiative-a-cycle" } | { "why": "only-one-division" } | { "why": "not-in-reserve" } | { "why": "brigade-not-on-defend", other: UnitId, } | { "why": "not-in-march-order", other: UnitId, } | { "why": "enemy-too-near", other: UnitId, reach: Length, } | { "why": "under-enemy-guns", other: UnitId, } | { "why": "not-a-brigadier" } | { "why": "one-flank-march" } | { "why": "incomplete-flank-march" } | { "why": "flank-march-too-large", figures: number, most: number, } | { "why": "not-on-edge" } | { "why": "in-enemy-zone" } | { "why": "no-such-cycle", most: number, } | { "why": "daunted" } | { "why": "no-such-gait", gait: Gait, } | { "why": "only-defends" } | { "why": "in-armour", feature: number, } | { "why": "armour-is-off" } | { "why": "armour-is-on" } | { "why": "keeps-to-roads" } | { "why": "far-from-the-fighting" } | { "why": "weapon-not-in-hand" } | { "why": "on-the-move" } | { "why": "reloading", cycle: number, } | { "why": "too-wet" } | { "why": "lost-in-fog", reach: Length, };

/**
 * The server's signature on something that it received or sent. docs/record.md has the layouts.
 */
export type Receipt = {
/**
 * The hash of that thing's JSON.
 */
digest: Hash, signature: Signature, };

export type ReceiptKind = "orders" | "result";

/**
 * The file that a player downloads. Receipts that contradict each other are all kept.
 */
export type Receipts = { receipts_of: Side, battle: BattleId,
/**
 * The key that the server gave when the player first sat down.
 */
key: PublicKey, orders: Array<OrdersReceipt>, results: Array<ResultReceipt>, };

export type ReceiptsCheck = { verdict: Agreement, side: Side, battle: BattleId,
/**
 * Of the key that the receipts name.
 */
fingerprint: string,
/**
 * One for each receipt, in the order of the battle. None if they are of another battle.
 */
findings: Array<Finding>, };

/**
 * A seat's final orders, as the server received them.
 */
export type Received = {
/**
 * Its place on its side, from 0.
 */
seat: number, at: Millis | null, revision: number, nonce: Nonce,
/**
 * Time ran out, and these are what was left of the draft.
 */
late: boolean,
/**
 * That of the seat's receipt.
 */
digest: Hash, orders: Array<Order>, };

/**
 * A unit that the umpire adds. In all else it is what a scenario's file makes one by default.
 */
export type Recruit = { side: Side, name: string, kind: Kind,
/**
 * Not read for a general or a dummy.
 */
figures: number, class?: Class | null, weapon?: Arms | null, general?: UnitId | null, };

/**
 * Why a request or a message was turned down. It changed nothing.
 */
export type Refusal = {
/**
 * The same in English, for a client that does not know the code.
 */
reason: string, } & ({ "code": "malformed", detail: string, } | { "code": "too-large", most_bytes: number, } | { "code": "too-many", most: number, } | { "code": "rate-limited", retry_after_ms: number, } | { "code": "not-found" } | { "code": "foreign-origin" } | { "code": "hello-first" } | { "code": "unknown-scenario" } | { "code": "unknown-seat" } | { "code": "unknown-invitation" } | { "code": "seat-taken" } | { "code": "secret-in-use" } | { "code": "battle-over" } | { "code": "wrong-opening", opening: number, } | { "code": "stale-revision", revision: number, } | { "code": "already-committed" } | { "code": "not-committed" } | { "code": "illegal-orders", objections: Array<Objection>, } | { "code": "no-draw-offer" } | { "code": "improper", why: Improper, } | { "code": "not-a-player" } | { "code": "not-captain" } | { "code": "not-umpire" } | { "code": "not-yours" } | { "code": "seat-empty" } | { "code": "last-player" } | { "code": "umpire-or-player" } | { "code": "no-such-proposal" } | { "code": "no-such-dispute" } | { "code": "already-disputed" } | { "code": "not-paused" } | { "code": "not-over" } | { "code": "not-abandoned" } | { "code": "unknown-zone" } | { "code": "bad-time", most_days: number, } | { "code": "bad-text", most: number, } | { "code": "used-up", most: number, } | { "code": "unknown-review" } | { "code": "not-your-view" } | { "code": "no-such-step" } | { "code": "not-a-record" } | { "code": "is-receipts" } | { "code": "record-format", format: number, } | { "code": "not-receipts", detail: string, } | { "code": "too-heavy" } | { "code": "too-slow" } | { "code": "unfit" } | { "code": "busy" } | { "code": "not-host" } | { "code": "bad-address" } | { "code": "bad-email" } | { "code": "not-offered" } | { "code": "unknown-mail-token" } | { "code": "signed-out" } | { "code": "members-only" } | { "code": "not-your-role" } | { "code": "wrong-password" } | { "code": "bad-password", least: number, most: number, } | { "code": "bad-username", most: number, } | { "code": "username-taken" } | { "code": "name-taken" } | { "code": "unknown-link" } | { "code": "unknown-member" } | { "code": "last-owner" } | { "code": "closed-battle" } | { "code": "unsound-scenario", errata: Array<Erratum>, } | { "code": "saved-elsewhere", revision: number, } | { "code": "shelf-full" } | { "code": "workshop-busy" } | { "code": "campaign", why: CampaignRefusal, } | { "code": "unavailable" } | { "code": "fault" });

export type Rehearsal = {
/**
 * Orders with an objection were left out.
 */
objections: Array<Objection>,
/**
 * What the viewer would be told.
 */
entries: Array<Entry>,
/**
 * What he would see afterwards.
 */
view: View, };

/**
 * A defect, and where it is.
 */
export type Remark = { defect: Defect, rule: Rule | null,
/**
 * The keys and positions that lead to the value: `["units", "3", "at"]`.
 */
path: Array<string>, };

/**
 * How one opening was closed, as far as one side may know.
 */
export type Report = { opening: Opening, closing: Closing,
/**
 * The cycle that it tells of; 0 for the deal and for deployment.
 */
cycle: number,
/**
 * What happened, in order.
 */
entries: Array<Entry>,
/**
 * The battle afterwards.
 */
view: View, open_share: Share,
/**
 * Zeros where no orders were played.
 */
nonces: Sides<Nonce>,
/**
 * This seat's orders, if a cycle or deployment was resolved with any.
 */
played: Played | null,
/**
 * Those of the side's other seats.
 */
allies?: Array<Play>,
/**
 * Whether time ran out for any of a side's seats.
 */
late?: Sides<boolean>,
/**
 * The notes that were written while the opening was open.
 */
notices?: Array<Notice>,
/**
 * Empty until the battle ends; then the sealed share of every opening, by its number.
 */
sealed_shares: Array<Share>,
/**
 * The link of its entry in the record.
 */
link: Hash,
/**
 * The server's word that `link` closes this opening of this battle.
 */
signature: Signature,
/**
 * For the link, `view`, `entries` and `notices`.
 */
receipt: Receipt, };

/**
 * `POST api/reset-password`: signs out everywhere else, and in here.
 */
export type ResetPassword = { token: ClubToken, password: Password, };

export type Response = "stand" | "counter-charge" | "evade";

/**
 * The signed parts of a `Report`.
 */
export type ResultReceipt = { opening: number, link: Hash, signature: Signature, receipt: Receipt, };

/**
 * Where a result comes from. A `link` is the last of the battle's record.
 */
export type ResultSource = { "from": "record", link: string, } | { "from": "bots", link: string, } | { "from": "adjudication" } | { "from": "table" };

/**
 * Its men are numbered from 0, and each keeps his number for good.
 */
export type Retinue = {
/**
 * What each man has, but for those in `men`.
 */
kit: Kit,
/**
 * They bear man-high shields.
 */
pavise?: boolean, ranks: number,
/**
 * Its leader commands the army.
 */
commander?: boolean,
/**
 * The particular men, who have the first numbers.
 */
men: Array<Man>, };

export type Retreat = { to: PlaceId,
/**
 * It must cut its way out.
 */
blocked: boolean, };

/**
 * The reply to `GET api/reviews/ID`, and to `POST api/reviews` with a record's file.
 */
export type Review = {
/**
 * The battle's id, or for a file the first 16 bytes of its SHA-256.
 */
id: BattleId,
/**
 * Whether somebody brought it as a file. Otherwise it was fought on this server.
 */
uploaded: boolean,
/**
 * Whether its header names this server's key.
 */
our_key: boolean,
/**
 * These two are null if its header cannot be read.
 */
battle: BattleId | null, scenario: Scenario | null,
/**
 * Whose view of it there is, the fullest first.
 */
viewers: Array<Viewer>,
/**
 * How many steps can be read. They are numbered by their openings, from 0.
 */
steps: number,
/**
 * Null for a seat's own view of a battle that is still going on.
 */
verification: Verification | null,
/**
 * The campaign for which it was fought here, if any.
 */
campaign?: BattleId | null, };

export type Road = {
/**
 * The first lies south of its battlefield.
 */
ends: [PlaceId, PlaceId], field: Battlefield, };

export type RoadId = number;

export type Role = "leader" | "banner";

/**
 * A roll as it fell.
 */
export type Roll = { test: Test,
/**
 * With the test's rule and unit, the address of its dice.
 */
index: number,
/**
 * It can be checked only once the battle is over.
 */
sealed?: boolean,
/**
 * The D6 faces, before any is read as a D3 or an average die.
 */
faces: Array<number>, total: number,
/**
 * Which of the unit's men threw it.
 */
man?: number | null,
/**
 * At which of the target's.
 */
foe?: number | null, };

export type Rule = "table.measure" | "table.terrain" | "cycle.together" | "cycle.time" | "cycle.orders" | "cycle.contact" | "cycle.lot" | "cycle.dice" | "sight.mutual" | "sight.height" | "sight.dead-ground" | "sight.troops" | "marker.dummy" | "marker.alike" | "marker.life" | "marker.fog" | "battle.deploy" | "battle.end" | "troops.class" | "troops.types" | "move.rates" | "move.manoeuvre" | "move.disorder" | "charge.halves" | "charge.approach" | "charge.extra" | "charge.short" | "charge.entry" | "charge.defensive-fire" | "charge.volley" | "fire.zones" | "fire.arc" | "fire.hit" | "fire.moving-target" | "fire.loss" | "fire.duration" | "guns.zones" | "guns.effect" | "guns.location" | "guns.equipment" | "guns.canister" | "guns.woods" | "guns.last-shot" | "guns.overhead" | "melee.combat" | "melee.evade" | "morale.waver" | "morale.test" | "morale.effects" | "morale.flight" | "terrain.going" | "terrain.cover" | "terrain.built-up" | "general.chain" | "general.risk" | "command.orders" | "command.initiative" | "command.duel" | "command.march" | "command.flank-march" | "scale.man" | "troops.kinds" | "nerve.test" | "move.breath" | "move.spurt" | "move.inertia" | "move.turn" | "move.ground" | "move.order" | "shoot.volley" | "shoot.weather" | "melee.pairing" | "melee.first-strike" | "melee.collision" | "melee.duel" | "melee.hold" | "melee.striking" | "melee.outnumbered" | "melee.knights" | "melee.fate";

export type RuleEntry = { name: Rule,
/**
 * Of the rule as a whole. Each paragraph and figure has its own.
 */
origin: Origin, title: string, paragraphs: Array<Paragraph>, tables: Array<RuleTable>, };

export type RuleTable = { title: string,
/**
 * Empty for a plain list of names and values.
 */
head: Array<string>,
/**
 * The first cell of each names the row.
 */
rows: Array<Array<Cell>>, };

/**
 * Nobody wins a draw.
 */
export type RuledResult = { "from": "adjudication", winner: Side | null, } | { "from": "table", winner: Side | null, units: Array<TypedReturn>, };

export type Ruling = { "rule": "move", unit: UnitId, to: Point, facing: Angle, } | { "rule": "alter", unit: UnitId, to: Alteration, } | { "rule": "add", recruit: Recruit, to: Point, facing: Angle, } | { "rule": "remove", unit: UnitId, lost: boolean, } | { "rule": "reveal", unit: UnitId, } | { "rule": "tell", side: Side, message: string, } | { "rule": "weather", weather: Weather, } | { "rule": "declare", winner: Side | null, };

/**
 * The reply to `POST api/campaigns/ID/previews`. Both views are the reader's own.
 */
export type RulingPreview = {
/**
 * For the ruling to name.
 */
version: number, before: CampaignView, after: CampaignView,
/**
 * What the chronicle would say of it.
 */
told: Array<Chapter>, };

/**
 * `PUT api/saved`
 */
export type SaveScenario = { text: string,
/**
 * The revision that this replaces, or 0 for the first.
 */
revision: number, };

/**
 * The reply to `PUT api/saved`.
 */
export type SavedScenario = {
/**
 * Whoever knows it may read, copy and play the scenario.
 */
name: string, revision: number, };

export type Scenario = {
/**
 * What the command line calls it.
 */
name: string, title: Text, description: Text, rulebook: BookName,
/**
 * `width` runs east and `depth` north.
 */
table: Size,
/**
 * The last cycle. A rule case has none, and never ends.
 */
cycles: number | null, fog: Fog, artillery: Artillery,
/**
 * Whether divisions and brigades are under orders.
 */
command: boolean, weather: Weather,
/**
 * `move.ground`: where assembled engines may move.
 */
engine_ground?: Polygon | null, armies: Sides<Army>, terrain: Array<Feature>, objectives: Array<Objective>, points: Points,
/**
 * Every unit of both sides, dummies included, by [`UnitId`].
 */
muster: Array<Muster>,
/**
 * Whether `rules` were other than the standard book's when the scenario was read.
 */
house_ruled?: boolean, };

export type ScenarioFile = { name: string, title: Words, description?: Words, rulebook: BookName, table: Size, cycles: number, fog?: Fog, artillery?: Artillery, command?: boolean, weather?: Weather, engine_ground?: Polygon, points?: { enemy_lost?: number, saved?: number }, blue?: DraftArmy, red?: DraftArmy, terrain?: Array<DraftFeature>, objectives?: Array<DraftObjective>, units: Array<DraftUnit>, rules?: Record<string, unknown>, };

export type Score = {
/**
 * Points for objectives held.
 */
objectives: number,
/**
 * Points for the enemy's figures lost.
 */
enemy_lost: number,
/**
 * Points for its own figures brought off the table.
 */
saved: number,
/**
 * The figures that the army began with.
 */
strength: number,
/**
 * Its figures lost or fleeing. It breaks when they are half its strength.
 */
out_of_action: number, };

/**
 * `sight.height`: what it does to a line of sight.
 */
export type Screen = "clear" | "low" | "knoll" | "hill" | "crest";

/**
 * `POST api/bots`: gives an empty seat to a bot. The reply is the `Company` afterwards, or for the
 * umpire null.
 */
export type SeatBot = { bot: Bot,
/**
 * The enemy's captain, unless another is named.
 */
seat?: SeatId | null, };

/**
 * Twice a seat's place on its side, and one more for red: blue has 0, 2, 4 and red 1, 3, 5.
 * The umpire has 255.
 */
export type SeatId = number;

/**
 * Whoever knows it holds the seat. 16 random bytes, in hexadecimal.
 */
export type SeatSecret = string;

/**
 * A seat as everyone sees it.
 */
export type Seated = { seat: SeatId,
/**
 * Null for the umpire.
 */
side: Side | null,
/**
 * Among the seats of its side, from 0.
 */
place: number, taken: boolean, name: string | null,
/**
 * Null unless one of the server's own bots has it.
 */
bot: Bot | null,
/**
 * One seat of each side deals out its units, and resigns, claims and agrees for it.
 */
captain: boolean,
/**
 * How many have held it, its present holder included.
 */
tenure: number, };

/**
 * The reply to `GET api/server`.
 */
export type ServerInfo = { version: string,
/**
 * Signs every record and receipt.
 */
key: PublicKey,
/**
 * Where invitations should point, if the host has said. It ends in a slash.
 */
public_url: string | null, };

/**
 * From the server. What a command changed is sent to every socket that may know it, the sender's
 * included, before the sender gets `accepted`.
 */
export type ServerMessage = { "type": "welcome" } & Welcome | { "type": "console" } & Console | { "type": "result", report: Report,
/**
 * The next opening; null once the battle is over.
 */
opening: Opening | null, desk: Desk, company: Company, } | { "type": "step", step: Telling, views: Sides<View>, opening: Opening | null, } | { "type": "desk", desk: Desk, } | { "type": "company", company: Company, } | { "type": "sitting", sitting: Sitting,
/**
 * The server's time.
 */
now: Millis, } | { "type": "team", team: Team, } | { "type": "stations", stations: Array<Station>, } | { "type": "notice", notice: Notice, } | { "type": "said", remark: ChatRemark, } | { "type": "pointed", seat: SeatId, channel: Channel, mark: Mark, } | { "type": "presence", present: Array<SeatId>, } | { "type": "pong", id: string,
/**
 * The server's time.
 */
now: Millis, } | { "type": "remarks", id: string, remarks: Array<ChatRemark>, } | { "type": "reports", id: string, reports: Array<Report>, } | { "type": "steps", id: string, steps: Array<Telling>, } | { "type": "options", id: string, opening: number, options: Array<Options>, } | { "type": "preview", id: string, opening: number, preview: Preview, } | { "type": "advice", id: string, opening: number, advice: Advice, } | { "type": "alerts", id: string, opening: number, alerts: Array<Alert>, } | { "type": "accepted", id: string, revision: number, } | { "type": "refused", id: string | null, refusal: Refusal, };

/**
 * `POST api/address`, with the host's key for a Bearer.
 */
export type SetAddress = {
/**
 * Null for none.
 */
url: string | null, };

/**
 * `PUT api/club`
 */
export type SetClub = {
/**
 * A blank one is none.
 */
name: string | null, casual: boolean, };

/**
 * `PUT api/club/me`
 */
export type SetProfile = { name: string,
/**
 * `en` or `ru`.
 */
language: string, };

/**
 * `PUT api/club/members/ID/role`
 */
export type SetRole = { role: ClubRole, };

export type Shape = { "area": Polygon } | { "line": Array<Point> };

/**
 * The server's part in the dice of one opening. 32 random bytes, in hexadecimal.
 */
export type Share = string;

/**
 * One of `GET api/shipped-campaigns`.
 */
export type ShippedCampaign = { name: string, title: Text, description: Text, league: boolean, turns: number, seats: number,
/**
 * Its file.
 */
text: string, };

/**
 * Why a unit wavers, or must test its morale.
 */
export type Shock = "losses" | "first-fire" | "bombarded" | "balked" | "attacked" | "fast-retreat" | "retreat-under-threat" | "retreat-wavering" | "general-dead" | "half-strength" | "general-left" | "tenth-lost" | "leader-fell" | "banner-fell" | "friends-flee";

export type Side = "blue" | "red";

/**
 * One of something for each side.
 */
export type Sides<T> = { blue: T, red: T, };

/**
 * What anyone who sees a unit can tell of it. Its name and class are in the muster.
 */
export type Sighting = { id: UnitId, side: Side,
/**
 * As it now is: riders who dismount become foot.
 */
kind: Kind, pose: Pose, size: Size, formation: Formation, figures: number,
/**
 * How many of them stand side by side.
 */
files: number,
/**
 * Of a garrison: its figures on each side, clockwise from the front.
 */
shares?: [number, number, number, number] | null, half_lost?: boolean, statuses: Array<Status>, fighting?: Array<UnitId>, attached?: UnitId | null,
/**
 * Where each figure is a man: their numbers, rank by rank from the front left. The ranks and files
 * divide its footprint evenly.
 */
men?: Array<number>,
/**
 * Those of them who are fighting.
 */
fighters?: Array<Fighter>, };

/**
 * `POST api/sign-in`
 */
export type SignIn = { username: string, password: Password, };

/**
 * `POST api/sign-out`
 */
export type SignOut = { everywhere: boolean, };

/**
 * `POST api/sign-up`: makes an account by an invitation, and signs in.
 */
export type SignUp = { token: ClubToken, username: string,
/**
 * If it is blank, the username.
 */
name: string, password: Password,
/**
 * `en` or `ru`.
 */
language: string, };

/**
 * An Ed25519 signature: 64 bytes, in hexadecimal.
 */
export type Signature = string;

/**
 * All that every seat knows of a battle besides its table.
 */
export type Sitting = {
/**
 * As they now stand.
 */
terms: Terms,
/**
 * Every seat, empty or not.
 */
seats: Array<Seated>, timing: Timing,
/**
 * Those that await an answer. There is at most one of each kind.
 */
proposals: Array<Proposed>,
/**
 * Those that await the umpire.
 */
disputes: Array<Dispute>,
/**
 * Its seats await those of the battle before, so nobody may invite his own enemy.
 */
is_rematch: boolean,
/**
 * The battle that was agreed on after this one. `POST api/rematch` leads to it.
 */
rematch: BattleId | null,
/**
 * The campaign that it is fought for, which makes it *closed*: only the campaign fills its seats,
 * and it has no invitations, transfers, spectators or rematch.
 */
campaign?: BattleId | null, };

export type Size = { width: Length, depth: Length, };

export type Sketch = {
/**
 * Its muster follows the draft's `units`. Its terrain is left out: the draft has it.
 */
scenario: Scenario,
/**
 * By the muster. A unit that is not sound has the size of a dummy.
 */
units: Array<Sighting>,
/**
 * The book's kinds of terrain, and the draft's own.
 */
brushes: { [key in string]: Brush }, };

/**
 * The gravest first. Each is judged where the cycle would leave the unit.
 */
export type Slip = "horse-against-square" | "horse-against-spears" | "flank-offered" | "open-to-cavalry" | "loose-before-horse" | "still-limbered" | "still-dismantled" | "square-under-guns" | "marching-under-fire" | "attacks-winded" | "holds-fire";

export type Soundness = "sound" | "incomplete" | "unsound";

export type SpectatorMessage = { "type": "watching", battle: BattleId, scenario: Scenario, steps: Array<Telling>, notices: Array<Notice>, } | { "type": "step", step: Telling, } | { "type": "notice", notice: Notice, } | { "type": "steps", id: string, steps: Array<Telling>, } | { "type": "pong", id: string, now: Millis, } | { "type": "refused", refusal: Refusal, };

/**
 * `fire.duration`: for how much of the cycle fire counts. Its number is that in halves.
 */
export type Spell = "quarter" | "half" | "whole";

export type Stage = "deployment" | "command" | "self-possession" | "movement" | "fire" | "melee" | "morale" | "reckoning" | "ruling";

/**
 * Instructions that hold until they are changed.
 */
export type Standing = {
/**
 * Otherwise it fires at will, at the nearest enemy in arc.
 */
hold_fire: boolean, when_charged: Response,
/**
 * Stay on the table as itself, even where no enemy sees it.
 */
show: boolean, };

/**
 * `battle.deploy`: how a unit comes to the table.
 */
export type Start = { "how": "deployed", pose: Pose, } | { "how": "hidden", pose: Pose, } | { "how": "arrives", pose: Pose, cycle: number, } | { "how": "in-hand" };

/**
 * `POST api/campaigns`. Whoever starts it is its coordinator. The reply is its `CampaignCard`.
 */
export type StartCampaign = { source: CampaignSource, pace?: Pace, };

/**
 * A player's seat as his allies and the umpire see it.
 */
export type Station = { seat: SeatId,
/**
 * Those that it orders or, if it is empty, that await whoever takes it.
 */
units: Array<UnitId>, orders: Array<Order>,
/**
 * These two are null while the orders are a draft.
 */
commit: Commit | null, committed_at: Millis | null,
/**
 * Whether the cycle waits for its commit.
 */
awaited: boolean, };

/**
 * What anyone who sees a unit can tell of its state.
 */
export type Status = "disordered" | "wavering" | "fleeing" | "repulsed" | "in-melee" | "silenced" | "no-team" | "no-ammunition" | "winded" | "at-speed" | "sidearms" | "unarmoured";

/**
 * The most pressing first.
 */
export type Stir = "fighting" | "shaken" | "threatened" | "fired-on" | "fired" | "sighted" | "cut-short" | "arrived" | "order-received" | "finished";

/**
 * What is asked about.
 */
export type Subject = { "unit": UnitId } | { "marker": number };

/**
 * `POST api/notices`
 */
export type Subscribe = { "do": "email", address: string, locale: Locale, } | { "do": "channel", locale: Locale, } | { "do": "stop", by: Medium, };

export type Subscribed = { by: Medium,
/**
 * Null for the channel.
 */
address: string | null,
/**
 * Until it is, an address is sent nothing but the request to confirm it.
 */
confirmed: boolean, };

/**
 * How a battle stands for one seat.
 */
export type Summary = { battle: BattleId,
/**
 * This and `company` are null for the umpire.
 */
side: Side | null, seat: SeatId, headline: Headline, committed: boolean,
/**
 * Whether the battle waits for this seat: for its orders, or its answer to a proposal or a dispute.
 */
awaited: boolean, company: Company | null, sitting: Sitting,
/**
 * The server's time.
 */
now: Millis, };

/**
 * `POST api/campaigns/ID/seat`, in the lobby. A member has one seat at most.
 */
export type TakeSeat = {
/**
 * Null gives his up.
 */
seat: CampaignSeat | null, };

/**
 * What a player knows of his own side.
 */
export type Team = {
/**
 * Those that he orders. A captain also has those of the empty seats.
 */
units: Array<UnitId>,
/**
 * Whether the cycle waits for his commit.
 */
awaited: boolean,
/**
 * The side's other seats.
 */
allies: Array<Station>,
/**
 * From when he may take the place of a captain who does not play.
 */
take_command_from: Millis | null, };

/**
 * One step as one viewer may know it. `GET api/reviews/ID/steps` gives several.
 */
export type Telling = { opening: Opening, closing: Closing,
/**
 * The cycle that it tells of; 0 for the deal and for deployment.
 */
cycle: number,
/**
 * When it was resolved. Only a whole record has times.
 */
at: Millis | null,
/**
 * The orders that this viewer may see, seat by seat.
 */
received: Sides<Array<Received>>,
/**
 * Whether time ran out for any of a side's seats.
 */
late?: Sides<boolean>,
/**
 * The notes that were written while the opening was open.
 */
notices?: Array<Notice>, entries: Array<Entry>,
/**
 * The battle afterwards.
 */
view: View, open_share: Share,
/**
 * Only a whole record has it.
 */
sealed_share: Share | null, nonces: Sides<Nonce>,
/**
 * The link of its entry in the record.
 */
link: Hash, };

/**
 * Chosen as a battle is made, and shown to everyone before he joins.
 */
export type Terms = { clock: Clock,
/**
 * How many players each side may have.
 */
seats: Sides<number>,
/**
 * Whether there is a seat for one who sees everything.
 */
umpire: boolean, };

export type TerrainKind = {
/**
 * Of a kind that a scenario defines or renames.
 */
name?: Text | null, look: Look, going: Going, sight: Screen, cover?: Cover | null,
/**
 * How wide a line of it is. Only on a road does that matter to the rules.
 */
width: Length, };

/**
 * A roll before it is made. It can be thrown, or asked its odds.
 */
export type Test = { rule: Rule,
/**
 * The origin of the dice and of the number needed.
 */
origin: Origin,
/**
 * The unit that throws.
 */
unit: UnitId, target?: UnitId | null, throw: Throw, courage?: number | null, modifiers: Array<Modifier>, zone?: number | null,
/**
 * The total that succeeds, where there is one.
 */
needs?: number | null,
/**
 * For a die that is read off a table: the figures that each of its faces takes.
 */
takes?: [number, number, number, number, number, number] | null,
/**
 * For a die that says where a shot falls: the part that each of its faces stands for.
 */
falls_on?: [Part, Part, Part, Part, Part, Part] | null,
/**
 * Where one rule has rolls of several kinds.
 */
purpose?: Purpose | null,
/**
 * A natural 6 succeeds, whatever the total.
 */
sure_on_six?: boolean, };

/**
 * Words of the scenario's own. English stands in for a missing translation.
 */
export type Text = { en: string, ru?: string | null, };

/**
 * `cycle.dice`: which dice are thrown. All are read from D6 faces.
 */
export type Throw = "d6" | "two-d6" | "d3" | "average" | "two-average";

/**
 * Whoever knows it may watch a battle, and do nothing else. 32 bytes, in hexadecimal.
 */
export type Ticket = string;

/**
 * How the clock stands.
 */
export type Timing = {
/**
 * When the drafts are played as they are. Null if there is none, or while the clock is held.
 */
deadline: Millis | null, hold: Hold | null,
/**
 * What was left when the clock was held.
 */
left_ms: number | null,
/**
 * In how many cycles running each side's time has run out.
 */
missed: Sides<number>, };

/**
 * Figures lost.
 */
export type Toll = { killed: number, wounded: number, captured: number, };

export type Trace = { "trace": "line", from: Point, to: Point, cut: Point | null, } | { "trace": "gap", from: Point, to: Point, length: Length, } | { "trace": "reach", pose: Pose, size: Size, reach: Length, } | { "trace": "field", pose: Pose, size: Size, field: FieldOfFire, } | { "trace": "way", points: Array<Point>, } | { "trace": "block", pose: Pose, size: Size, } | { "trace": "feature", feature: number, };

export type Transfer = "share" | "move";

/**
 * `POST api/transfers`: a link that takes this seat to another device. The reply is an `Invite`.
 */
export type TransferSeat = { transfer: Transfer, };

export type TrialEnd = "done" | "out-of-time";

/**
 * Every man is accounted for: `figures`, `wounded`, `killed` and `captured` add up to the listed
 * figures and `joined`. A general is one figure.
 */
export type Troop = {
/**
 * Nowhere: in hand, yet to arrive, or in a battle on a road.
 */
at: PlaceId | null,
/**
 * The open battle that holds it.
 */
battle: BattleNumber | null,
/**
 * Which of its faction's players commands it.
 */
player: number, figures: number, wounded: number, killed: number, captured: number,
/**
 * Replacements, and what corrections have added or taken.
 */
joined: number, experience: number, baptism: Baptism,
/**
 * Those of a medieval unit's particular men who are not with it.
 */
fallen?: Array<Casualty>, };

/**
 * A unit's place in the campaign's list. In each battle it has a `UnitId` besides.
 */
export type TroopId = number;

export type TroopView = { unit: TroopId, troop: Troop, };

/**
 * A seat's own orders.
 */
export type TurnOrders = {
/**
 * The turn that they are for.
 */
turn: number,
/**
 * Goes up with each change to them, and when a commit is returned.
 */
revision: number, orders: Array<MarchOrder>,
/**
 * The nonce of the commit. Null while they are a draft.
 */
commit: Nonce | null, };

/**
 * One unit's line of a result from a real table.
 */
export type TypedReturn = {
/**
 * Its place in the sheet's muster.
 */
unit: UnitId,
/**
 * Figures removed, of whom the smaller half are wounded. They are added to `toll`.
 */
lost?: number, toll?: Toll,
/**
 * The worst fire that it came under.
 */
baptism?: Baptism,
/**
 * Which of a medieval unit's particular men are among its losses.
 */
fallen?: Array<Casualty>, };

export type Unchecked = { "code": "stopped", entry: number, } | { "code": "other-engine", engine: number, ours: number, } | { "code": "side-view", side: Side, };

/**
 * The whole truth about one unit. What never changes is in its [`Muster`](crate::Muster).
 */
export type Unit = { id: UnitId, side: Side,
/**
 * For a dummy, the type that it moves as.
 */
kind: Kind, dummy?: Dummy | null, place: Place, pose: Pose, size: Size, formation: Formation, figures: number,
/**
 * `fire.duration`: half a figure is lost, and the next half removes it.
 */
half_lost?: boolean,
/**
 * Whether the enemy is shown it as itself.
 */
shown: boolean,
/**
 * The number of the marker that the enemy is shown in its place.
 */
marker?: number | null,
/**
 * What is left of its order.
 */
actions?: Array<Action>, standing?: Standing,
/**
 * The enemies that it is in melee with.
 */
fighting?: Array<UnitId>,
/**
 * The unit that this general is with.
 */
attached?: UnitId | null,
/**
 * Of a general below the chief, in a battle with the rules of command.
 */
command?: Mission | null,
/**
 * Under Defend, the point that it must keep near.
 */
post?: Point | null, flanking?: Flanking | null, wavering?: boolean, fleeing?: boolean, };

/**
 * A unit's place in its scenario's muster, from 0.
 */
export type UnitId = number;

export type UnitPowers = { unit: UnitId, formations: Array<Formation>,
/**
 * The states that it is in and can be taken out of.
 */
liftable: Array<Status>,
/**
 * Those that it can be put in.
 */
givable: Array<Status>, };

/**
 * One unit's line in a report.
 */
export type UnitReturn = {
/**
 * Its place in the battle's muster.
 */
unit: UnitId, toll: Toll,
/**
 * The worst fire that it came under, if that was worse than any before.
 */
baptism?: Baptism | null,
/**
 * Which of a medieval unit's particular men are in the toll.
 */
fallen?: Array<Casualty>, };

/**
 * A type of unit.
 */
export type UnitType = { kind: Kind,
/**
 * Those that it may have, besides the keys of every unit.
 */
keys: Array<string>, formations: Array<Formation>, most_figures: number,
/**
 * The `figures` and `ranks` for a new one, where the default of one man would be of no use.
 */
usual: [number, number] | null, };

/**
 * The reply to `POST api/invitations/look`: the seat on offer.
 */
export type Vacancy = { battle: BattleId,
/**
 * Null for the umpire.
 */
side: Side | null, seat: SeatId, scenario: Scenario, terms: Terms, seats: Array<Seated>,
/**
 * Null for an empty seat. Otherwise somebody holds it, and has seen all that it sees.
 */
transfer: Transfer | null,
/**
 * An umpire whom the players invite needs a link from each side. This is whose it is.
 */
vouched_by: Side | null, };

export type Venue = "online" | "table" | "bots";

export type Verification = { verdict: Soundness,
/**
 * The first entry that fails, or else the first that is missing.
 */
first: Fault | null, checks: Checks,
/**
 * These three are the header's word, and null if it cannot be read.
 */
battle: BattleId | null, key: PublicKey | null, fingerprint: string | null,
/**
 * How many entries follow one another in the chain, and the link of the last.
 */
entries: number, last_link: Hash,
/**
 * How the record says that the battle ended, and after how many cycles.
 */
outcome: Outcome | null, cycles: number, };

/**
 * The battle between two cycles, as far as one viewer may know it.
 */
export type View = { viewer: Viewer,
/**
 * The cycle that orders are written for; 0 is deployment. Once it is over, the last one fought.
 */
cycle: number,
/**
 * All on the table that the viewer knows for what it is, his own units and dummies included.
 */
units: Array<Sighting>,
/**
 * The rest, but for any that blind fog hides.
 */
markers: Array<Marker>,
/**
 * The viewer's own units whole, on the table or not.
 */
own: Array<Unit>,
/**
 * Who holds each of the scenario's objectives.
 */
holders: Array<Side | null>,
/**
 * Until the end, it counts only what both sides have seen.
 */
score: Sides<Score>, outcome: Outcome | null,
/**
 * What the umpire has changed of the scenario, as far as the viewer knows.
 */
amendments?: Amendments, };

export type Viewer = "blue" | "red" | "spectator" | "umpire";

/**
 * The kind of value that a key takes.
 */
export type Wanted = "whole" | "number" | "flag" | "word" | "text" | "point" | "man" | "list" | "table";

export type Warning = { unit: UnitId, slip: Slip,
/**
 * The enemy who makes it one.
 */
other: UnitId, rule: Rule, };

export type Weapon = "musket" | "carbine" | "canister" | "shot" | "shell" | "bow" | "crossbow" | "handgun";

/**
 * `shoot.weather`
 */
export type Weather = "clear" | "rain" | "mud" | "fog";

/**
 * All that a player needs to take up the battle.
 */
export type Welcome = { battle: BattleId, side: Side, seat: SeatId, server_key: PublicKey,
/**
 * The link of the record's header.
 */
first_link: Hash, scenario: Scenario,
/**
 * The latest few reports, oldest first, and none before number `have`. A report has its opening's
 * number. `earlier` asks for the rest.
 */
reports: Array<Report>, view: View,
/**
 * Null once the battle is over.
 */
opening: Opening | null, desk: Desk, company: Company, sitting: Sitting, team: Team,
/**
 * Those of the present opening. Earlier ones are in their reports.
 */
notices: Array<Notice>,
/**
 * The latest of each of his channels, oldest first.
 */
remarks: Array<ChatRemark>,
/**
 * The server's time.
 */
now: Millis, };

/**
 * A `seat` is its place on its side, from 0.
 */
export type Who = { "who": "umpire" } | { "who": "player", side: Side, seat: number, } | { "who": "server" };

/**
 * The answer to each question. One that does not arise has none.
 */
export type Why = {
/**
 * Why it did not fire, or at whom it could have.
 */
fire: Array<Clue>,
/**
 * Why it did not get where it was going.
 */
reach: Array<Clue>,
/**
 * Why it was or was not seen.
 */
sight: Array<Clue>, flight: Array<Clue>, };

/**
 * A text as a file gives it: the same in both languages, or in each.
 */
export type Words = string | { en: string, ru?: string };
