import type { Account } from '../../generated';

const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Those whose name, username or role has every word that is sought, in any case and with any accents. */
export function found(members: Account[], sought: string, roleOf: (it: Account) => string) {
  const wanted = plain(sought).split(/\s+/);
  return members.filter((member) => {
    const text = plain(`${member.name} ${member.username} ${roleOf(member)}`);
    return wanted.every((word) => text.includes(word));
  });
}
