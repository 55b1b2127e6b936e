import type { ClubRole } from '../../generated';

export const ROLES: ClubRole[] = ['member', 'coordinator', 'owner'];
